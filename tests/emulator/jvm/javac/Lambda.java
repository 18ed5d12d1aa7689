/** It needs invokedynamic, which no phone has. */
public class Lambda extends Modern {
    protected void startApp() {
        new Thread(() -> say("never")).start();
    }
}
