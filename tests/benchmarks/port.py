"""BenchMidlet.java, statement by statement, as docs/porting.md would have it written."""

from midp.lang import Integer, String, StringBuffer, System, Thread, i32, irem, ushr
from midp.lcdui import Display, Graphics, Image
from midp.lcdui.game import GameCanvas, LayerManager, Sprite, TiledLayer
from midp.midlet import MIDlet

W, H, TOP_LEFT = 176, 220, Graphics.TOP | Graphics.LEFT
SCENES = ["tiles", "sprites", "shapes", "clipblit", "text", "rgb", "cpu"]


class BenchMidlet(MIDlet):
    started = False

    def startApp(self):
        if self.started:
            return
        self.started = True
        frames = self.getAppProperty("Bench-Frames")
        canvas = BenchCanvas(self, 1000 if frames is None else Integer.parseInt(frames))
        Display.getDisplay(self).setCurrent(canvas)
        Thread(canvas).start()

    def pauseApp(self):
        pass

    def destroyApp(self, unconditional):
        pass


class BenchCanvas(GameCanvas):
    def __init__(self, midlet, frames):
        super().__init__(True)
        self.layers = LayerManager()
        self.actors, self.balls = [None] * 20, [None] * 200
        self.pixels = [0] * (W * (H + 64))
        self.steps = [Step(), XorStep(), RotateStep()]
        self.check = 0
        self.setFullScreenMode(True)
        self.midlet = midlet
        self.frames = frames

    def run(self):
        while not self.isShown():
            Thread.yield_()
        self.g = self.getGraphics()
        self.clear()
        self.flushGraphics()
        System.out.println(f"# first-frame {self.getWidth()}x{self.getHeight()}")
        self.build()
        for scene, name in enumerate(SCENES):
            count = max(1, self.frames // 10) if scene == 6 else self.frames
            self.play(scene, count // 10)
            self.check = 0
            start = System.currentTimeMillis()
            self.play(scene, count)
            System.out.println(f"{name} {count} {System.currentTimeMillis() - start}")
            if scene in (1, 6):
                System.out.println(f"# check {name} {self.check}")
        System.out.println("# done")
        self.midlet.notifyDestroyed()

    def play(self, scene, count):
        draw = getattr(self, SCENES[scene])
        for f in range(count):
            draw(f)
            if scene != 6:
                self.flushGraphics()

    def build(self):
        p = [0] * (128 * 16)
        for i in range(len(p)):
            p[i] = i32(
                0xFF000000 | (i % 128 // 16 + 1) * 0x1B2F13 + ((i ^ i // 128) & 15) * 0x30303
            )
        self.strip = Image.createRGBImage(p, 128, 16, False)
        p = [0] * (64 * 16)
        for i in range(len(p)):
            dx, dy = i % 16 - 7, i // 64 - 6
            d = dx * dx + dy * dy + i % 64 // 16 * 5
            alpha = 0x80000000 if d < 18 else 0xFF000000 if d < 42 else 0
            p[i] = i32(alpha | 0xF00000 | i % 16 << 12 | i // 64 << 4)
        disc = Image.createRGBImage(p, 64, 16, True)
        for i in range(len(self.actors)):
            self.actors[i] = Sprite(disc, 16, 16)
            self.actors[i].setTransform(i % 8)
            self.layers.append(self.actors[i])
        ground = TiledLayer(64, 64, self.strip, 16, 16)
        for i in range(64 * 64):
            ground.setCell(i % 64, i // 64, 1 + (i % 64 * 3 + i // 64 * 5) % 8)
        self.layers.append(ground)
        for i in range(len(self.balls)):
            self.balls[i] = Sprite(disc, 16, 16)
        self.target = Sprite(disc, 16, 16)
        self.target.setPosition(80, 102)
        for i in range(len(self.pixels)):
            self.pixels[i] = i32(0xFF000000 | i % W << 16 | (i // W & 255) << 8 | i & 255)

    def clear(self):
        self.g.setColor(0x102030)
        self.g.fillRect(0, 0, W, H)

    def tiles(self, f):
        g = self.g
        x, y = f * 3 % (1024 - W), f * 2 % (1024 - H)
        for i, actor in enumerate(self.actors):
            actor.setPosition(x + (i * 37 + f) % 160, y + (i * 53 + f) % 204)
            actor.nextFrame()
        self.layers.setViewWindow(x, y, W, H)
        self.layers.paint(g, 0, 0)
        g.setColor(0xFFFFFF)
        g.drawString(f"Score {f}", 2, 2, TOP_LEFT)

    def sprites(self, f):
        g = self.g
        self.clear()
        for i, ball in enumerate(self.balls):
            ball.setPosition((i * 37 + f * (1 + i % 3)) % 160, (i * 53 + f * (1 + i % 5)) % 204)
            if ball.collidesWith(self.target, True):
                self.check += 1
            ball.paint(g)
        self.target.paint(g)

    def shapes(self, f):
        g = self.g
        self.clear()
        for i in range(300):
            x, y = (i * 37 + f) % 160, (i * 53 + f * 2) % 204
            w, h = 8 + i % 32, 8 + i * 7 % 32
            g.setColor(i * 0x0B1D35 & 0xFFFFFF)
            match i % 6:
                case 0:
                    g.drawLine(x, y, x + w, y + h)
                case 1:
                    g.drawRect(x, y, w, h)
                case 2:
                    g.fillRect(x, y, w, h)
                case 3:
                    g.drawArc(x, y, w, h, i, 270)
                case 4:
                    g.fillArc(x, y, w, h, i, 270)
                case _:
                    g.fillTriangle(x, y, x + w, y + h // 2, x + w // 3, y + h)

    def clipblit(self, f):
        g = self.g
        for i in range(154):
            x, y = i % 11 * 16, i // 11 * 16
            g.setClip(x, y, 16, 16)
            g.drawImage(self.strip, x - (i + f) % 8 * 16, y, TOP_LEFT)
        g.setClip(0, 0, W, H)

    def text(self, f):
        g = self.g
        self.clear()
        g.setColor(0xFFFFFF)
        for i in range(14):
            g.drawString(f"Quick brown fox {f * 14 + i}", 2, i * 15, TOP_LEFT)

    def rgb(self, f):
        self.g.drawRGB(self.pixels, f % 64 * W, W, 0, 0, W, H, False)

    def cpu(self, f):
        composite = [False] * 20000
        h = i32(self.check + f)
        for i in range(2, len(composite)):
            if composite[i]:
                continue
            h = i32(h + 1)
            for j in range(i * 2, len(composite), i):
                composite[j] = True
        for i in range(20000):
            h = i32((h ^ i ^ ushr(h, 15)) * 16777619)
        for i in range(20000):
            h = self.steps[i % 3].apply(h)
        text = StringBuffer()
        for i in range(500):
            text.append(irem(i32(h + i), 1000)).append(",")
        self.check = i32(h + String.hashCode(text.toString()))


class Step:
    def apply(self, h):
        return i32(h * 31 + 7)


class XorStep(Step):
    def apply(self, h):
        return h ^ h >> 7


class RotateStep(Step):
    def apply(self, h):
        return i32(h << 5) | ushr(h, 27)
