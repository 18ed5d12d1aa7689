"""Loading by name, and external references. Expectations are from the specification."""

from contextlib import closing

import pytest

from midp import m3g
from midp.io import IOException
from midp.lang import SecurityException, Thread
from midp.m3g import Loader
from midp.m3g._file import limits, sources
from tests.midp import midlets
from tests.midp.io.connections.loopback import NetworkPhone, Server
from tests.midp.m3g.test_loader import picture
from tools import m3g_file as file

PNG = picture("L", [1, 2])


@pytest.fixture
def resources(idle_phone, monkeypatch):
    files = {}
    monkeypatch.setattr(idle_phone.program, "read", lambda path, any_case: files.get(path))
    return files


def group_of(*uris):
    references = [file.External(uri=uri) for uri in uris]
    return file.write(*references, file.Group(children=references))


def textured(uri):
    return file.write(file.Texture2D(image=file.External(uri=uri)), compress=True)


@pytest.mark.parametrize("uri", ["t.png", "./t.png", "../art/t.png", "/art/t.png"])
@pytest.mark.parametrize("name", ["/art/a.m3g", "art/a.m3g"])
def test_a_reference_is_relative_to_its_file(resources, name, uri):
    resources.update({"art/a.m3g": textured(uri), "art/t.png": PNG, "t.png": b"another"})
    (texture,) = Loader.load(name)
    assert texture.getImage().getWidth() == 2


def test_each_reference_gives_a_new_copy_of_the_first_root(resources):
    resources["a.m3g"] = group_of("in/b.m3g", "in/b.m3g")
    resources["in/b.m3g"] = group_of("c.bin")
    resources["in/c.bin"] = file.write(file.Light(user_id=1), file.Camera())
    (group,) = Loader.load("/a.m3g")
    first, second = (group.getChild(at).getChild(0) for at in (0, 1))
    assert first is not second
    assert first.getUserID() == second.getUserID() == 1


def test_a_file_may_hold_only_references(resources):
    resources.update({"a.m3g": file.write(file.External(uri="t.m3g")), "t.m3g": PNG})
    assert [type(each) for each in Loader.load("/a.m3g")] == [m3g.Image2D]


@pytest.mark.parametrize(
    ("second", "problem"),
    [
        (None, "no resource named '/b'"),
        (b"", "'/a': cannot load '/b': an external reference must be to an M3G or PNG"),
        (picture("L", [0], "JPEG"), "must be to an M3G or PNG"),
        (PNG, "of class Image2D, where it needs one of class Node"),
        (group_of("x/../a"), "loop back to '/a'"),
        (group_of("b"), "loop back to '/b'"),
        (group_of("nosuch://x"), "has no nosuch: connections"),
        (group_of("http:///"), "must name a host"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_reference_fails_the_whole_load(resources, second, problem):
    resources.update(a=group_of("b"), b=second)
    with pytest.raises(IOException, match=problem):
        Loader.load("/a")


@pytest.mark.parametrize("uri", ["t.png", "/t.png"])
def test_a_byte_array_refers_only_to_whole_urls(resources, uri):
    resources["t.png"] = PNG
    with pytest.raises(IOException, match="only to whole URLs"):
        Loader.load(textured(uri), 0)


def chain(resources, length, copies):
    resources.update({f"{at}": group_of(*[f"{at + 1}"] * copies) for at in range(1, length)})
    resources[f"{length}"] = file.write(file.Group())


def test_references_may_nest_only_so_deep(resources):
    chain(resources, limits.MAX_FILE_NESTING + 1, copies=1)
    assert len(Loader.load("/2")) == 1
    with pytest.raises(IOException, match=f"limit of {limits.MAX_FILE_NESTING} nested files"):
        Loader.load("/1")


def test_references_may_fan_out_only_so_far(resources):
    chain(resources, 10, copies=10)
    with pytest.raises(IOException, match=f"limit of {limits.MAX_FILES} files"):
        Loader.load("/1")


def test_the_depth_of_a_tree_is_counted_across_files(resources):
    node = file.Group()
    for _ in range(limits.MAX_TREE_DEPTH - 1):
        node = file.Group(children=[node])
    resources.update(a=group_of("b"), b=file.write(node))
    assert len(Loader.load("/b")) == 1
    with pytest.raises(IOException, match="levels of nodes"):
        Loader.load("/a")


def outcome(*arguments):
    try:
        return Loader.load(*arguments)
    except IOException as error:
        return error


def test_the_network_is_off_by_default(phone):
    midlets.start(phone)
    url, results = "http://127.0.0.1:1/t.png", []
    Thread(lambda: results.extend([outcome(url), outcome(textured(url), 0)])).start()
    phone.advance(100)
    assert [isinstance(each, SecurityException) for each in results] == [True, True]


def test_urls_go_through_the_phones_connections(monkeypatch):
    pages = {"/3d/a.m3g": textured("../t.png"), "/t.png": PNG, "/3d/bad": textured("//[")}
    pages["/long"] = bytes(501)
    monkeypatch.setattr(sources, "MAX_BYTES", 500)

    def serve(peer):
        with peer.makefile("rb") as request:
            path = request.readline().split()[1].decode()
            while request.readline().strip():
                pass
        status, body = (200, pages[path]) if path in pages else (404, PNG)
        peer.sendall(f"HTTP/1.1 {status} X\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body)

    with closing(Server(serve)) as server, closing(NetworkPhone()) as online:

        def get(path):
            return online.run(lambda: outcome(f"http://{server.address}{path}"))

        assert get("/3d/a.m3g")[0].getImage().getWidth() == 2
        data = textured(f"http://{server.address}/t.png")
        assert online.run(lambda: outcome(data, 0))[0].getImage().getWidth() == 2
        assert "status 404" in str(get("/none"))
        assert "not a valid URL" in str(get("/3d/bad"))
        assert "over the limit of 500 bytes" in str(get("/long"))
