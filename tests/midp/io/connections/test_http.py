import pytest

from emulator.backends.network.http_response import MAX_HEAD_BYTES
from midp.base.errors import IllegalArgumentException
from midp.io import (
    ConnectionNotFoundException,
    Connector,
    HttpConnection,
    InterruptedIOException,
    IOException,
)
from midp.lang import Thread
from tests.midp.io.connections.loopback import answering, echo, read_all

OK = b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi"


def exchange(online, serve, body, response=OK, path="/"):
    """What `body` returns for a connection, and the request that the server saw."""
    server = serve(answering(response))

    def session():
        with Connector.open(f"http://{server.address}{path}") as http:
            return body(http)

    result = online.run(session)
    online.until(lambda: server.results)
    return result, server.results[0].replace(server.address.encode(), b"HOST")


def test_the_parts_of_a_url_are_known_without_connecting(online, refusing):
    url = f"HTTP://{refusing}/a/b.php?x=1?y#top"
    http = Connector.open(url)
    assert isinstance(http, HttpConnection)
    assert (http.getURL(), http.getProtocol()) == (url, "http")
    assert f"{http.getHost()}:{http.getPort()}" == refusing
    assert (http.getFile(), http.getQuery(), http.getRef()) == ("/a/b.php", "x=1?y", "top")
    bare = Connector.open("http://localhost")
    assert (bare.getPort(), bare.getFile(), bare.getQuery(), bare.getRef()) == (80, *[None] * 3)
    assert Connector.open("https://localhost").getPort() == 443
    assert not online.network.busy


def test_a_response_gives_its_status_headers_dates_and_body(online, serve):
    response = (
        b"HTTP/1.0 404 Not Found\r\nContent-Type: text/plain\r\nContent-Encoding: identity\r\n"
        b"Content-Length: 3\r\nX-Empty:\r\nX-Big: 2147483648\r\n"
        b"Date: Sun, 06 Nov 1994 08:49:37 GMT\r\nExpires: Sunday, 06-Nov-94 08:49:38 GMT\r\n"
        b"Last-Modified: Sun Nov  6 08:49:39 1994\r\n\r\n\xff\x00\x01"
    )

    def body(http):
        assert (http.getResponseCode(), http.getResponseMessage()) == (404, "Not Found")
        assert (http.getType(), http.getEncoding(), http.getLength()) == (
            "text/plain",
            "identity",
            3,
        )
        assert (http.getHeaderFieldKey(3), http.getHeaderField(3)) == ("X-Empty", "")
        assert [http.getHeaderField(key) for key in (-1, 8, "none", None)] == [None] * 4
        assert http.getHeaderFieldKey(8) is None
        names = ["content-LENGTH", "Date", "X-Big", "none"]
        assert [http.getHeaderFieldInt(name, 9) for name in names] == [3, 9, 9, 9]
        dates = [http.getDate(), http.getExpiration(), http.getLastModified()]
        assert dates == [784_111_777_000, 784_111_778_000, 784_111_779_000]
        assert http.getHeaderFieldDate("Content-Type", 5) == 5
        stream = http.openDataInputStream()
        return stream.read(), stream.readShort(), stream.read(), stream.read(bytearray(1))

    result, request = exchange(online, serve, body, response, "?q=1#ref")
    assert result == (255, 1, -1, -1)
    assert request == b"GET /?q=1 HTTP/1.1\r\nHost: HOST\r\n\r\n"


@pytest.mark.parametrize(
    ("response", "expected"),
    [
        (b"HTTP/1.1 200\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n1\r\nb\r\n0\r\n\r\n", b"ab"),
        (b"HTTP/1.0 200 OK\r\n\r\n" + bytes(range(256)) * 999, bytes(range(256)) * 999),
        (b"HTTP/1.1 204 No Content\r\n\r\n", b""),
    ],
    ids=["chunked", "until closed", "empty"],
)
def test_a_body_of_unknown_length_is_read_to_its_end(online, serve, response, expected):
    def body(http):
        return http.getLength(), read_all(http.openInputStream())

    assert exchange(online, serve, body, response)[0] == (-1, expected)


def test_a_body_cut_short_is_an_error_and_not_an_end(online, serve):
    def body(http):
        stream = http.openInputStream()
        with pytest.raises(IOException, match="1 bytes early"):
            read_all(stream)

    exchange(online, serve, body, OK[:-1])


@pytest.mark.parametrize(
    ("response", "code"),
    [(b"HTTP/1.1 302 Found\r\nLocation: /new\r\n\r\n", 302), (b"220 mail ready\r\n", -1)],
)
def test_a_redirect_is_left_to_the_midlet_and_nonsense_has_no_code(online, serve, response, code):
    assert exchange(online, serve, lambda http: http.getResponseCode(), response)[0] == code


def test_head_has_a_length_and_no_body(online, serve):
    def body(http):
        http.setRequestMethod(HttpConnection.HEAD)
        return http.getLength(), http.openInputStream().read()

    result, request = exchange(online, serve, body, OK[:-2])
    assert (result, request[:5]) == ((2, -1), b"HEAD ")


def test_a_post_flushed_just_before_its_end_goes_with_a_length(online, serve):
    def body(http):
        http.setRequestMethod("POST")
        for key, value in [("x-a", "1"), ("X-A", "é"), ("X-B", "2"), ("X-B", None)]:
            http.setRequestProperty(key, value)
        out = http.openDataOutputStream()
        http.setRequestMethod("HEAD")
        http.setRequestProperty("X-Late", "ignored")
        out.writeUTF("go")
        out.flush()
        for late in (
            lambda: http.setRequestMethod("GET"),
            lambda: http.setRequestProperty("a", ""),
        ):
            with pytest.raises(IOException, match="has been sent"):
                late()
        code = http.getResponseCode()
        with pytest.raises(IOException, match="has been sent"):
            out.write(1)
        out.close()
        return code, http.getRequestMethod(), http.getRequestProperty("x-A")

    result, request = exchange(online, serve, body)
    assert result == (200, "POST", "é")
    assert request == (
        b"POST / HTTP/1.1\r\nHost: HOST\r\nX-A: \xe9\r\nContent-Length: 4\r\n\r\n\0\2go"
    )


@pytest.mark.parametrize(
    ("length", "ending"),
    [(None, b"chunked\r\n\r\n2\r\nab\r\n1\r\nc\r\n0\r\n\r\n"), ("3", b"Length: 3\r\n\r\nabc")],
)
def test_a_flush_in_the_middle_of_a_body_sends_what_there_is(online, serve, length, ending):
    def body(http):
        http.setRequestMethod("POST")
        http.setRequestProperty("Content-Length", length)
        with http.openOutputStream() as out:
            out.write(b"ab")
            out.flush()
            while not online.log:
                Thread.sleep(10)
            out.write(ord("c"))
        return http.getResponseCode()

    code, request = exchange(online, serve, body)
    assert (code, request[-len(ending) :]) == (200, ending)


def test_a_body_longer_than_it_claimed_is_not_sent(online, serve):
    def body(http):
        http.setRequestProperty("Content-Length", "1")
        out = http.openOutputStream()
        out.write(b"xGET /second HTTP/1.1\r\n\r\n")
        out.flush()
        Thread.sleep(60)
        with pytest.raises(IOException, match="Content-Length"):
            out.close()

    assert b"second" not in exchange(online, serve, body)[1]


def test_text_in_a_url_stays_in_the_url(online, serve):
    path = "/a b/%41é?q=蛇\r\nX: 1"
    request = exchange(online, serve, lambda http: http.getResponseCode(), path=path)[1]
    assert request == b"GET /a%20b/%41%C3%A9?q=%E8%9B%87%0D%0AX:%201 HTTP/1.1\r\nHost: HOST\r\n\r\n"


def test_a_header_or_method_that_would_break_the_request_is_refused(online, refusing):
    http = Connector.open(f"http://{refusing}")
    for key, value in [("X", "a\r\nY: b"), ("X", "a\n b"), ("X", "蛇"), ("X: y", "z"), ("", "")]:
        with pytest.raises(IllegalArgumentException):
            http.setRequestProperty(key, value)
    with pytest.raises(IOException, match="GET, POST or HEAD"):
        http.setRequestMethod("GET / HTTP/1.1\r\n")
    assert (http.getRequestMethod(), http.getRequestProperty("X")) == ("GET", None)


def test_a_server_that_is_not_there_is_not_found(online, refusing):
    def body():
        http = Connector.open(f"http://{refusing}")
        assert (http.getLength(), http.getType(), http.getEncoding()) == (-1, None, None)
        with pytest.raises(ConnectionNotFoundException, match=refusing):
            http.openInputStream()

    online.run(body)


def test_a_stream_outlives_its_connection(online, serve):
    def body(http):
        stream = http.openInputStream()
        http.close()
        with pytest.raises(IOException, match="closed"):
            http.getResponseCode()
        return read_all(stream)

    assert exchange(online, serve, body)[0] == b"hi"


def test_connector_opens_streams_directly(online, serve):
    server = serve(answering(OK))

    def body():
        with Connector.openDataOutputStream(f"http://{server.address}") as out:
            out.writeByte(7)
        with Connector.openDataInputStream(f"http://{server.address}") as stream:
            return read_all(stream)

    assert online.run(body) == b"hi"
    assert server.results[0].endswith(b"Content-Length: 1\r\n\r\n\7")


def all_of(http):
    headers = []
    while (name := http.getHeaderFieldKey(len(headers))) is not None:
        headers.append((name, http.getHeaderField(len(headers))))
    body = read_all(http.openInputStream())
    return http.getResponseCode(), http.getResponseMessage(), headers, body


@pytest.mark.parametrize(
    ("lines", "headers"),
    [
        (b"A: \t\xa0citt\xc3\xa0\x85\x0c \t", [("A", "\xa0citt\xc3\xa0\x85\x0c")]),
        (b"A: one \r\n\t two\r\n three: 3\r\nB:\r\n 4", [("A", "one two three: 3"), ("B", "4")]),
        (b"A: 1\r\na: 2", [("A", "1"), ("a", "2")]),
        (b"A : 1\r\nno colon\nB\xe9:2", [("A", "1"), ("B\xe9", "2")]),
        (b"\r\n".join([b"A: 1"] * 200), [("A", "1")] * 200),
    ],
    ids=["padding", "folded", "repeated", "odd lines", "many"],
)
def test_headers_arrive_as_they_were_sent(online, serve, lines, headers):
    response = b"HTTP/1.1 200 Voil\xc3\xa0 \r\n%b\r\nContent-Length: 2\r\n\r\nhi!" % lines
    expected = 200, "Voil\xc3\xa0", [*headers, ("Content-Length", "2")], b"hi"
    assert exchange(online, serve, all_of, response)[0] == expected


INTERIM = b"HTTP/1.1 100 Continue\r\n\r\n\r\nHTTP/1.1 103 Hints\r\nA: 1\r\n\r\n"
CODED = b"HTTP/1.1 200 OK\nTransfer-Encoding: "
CHUNKS = b"1;a=b\r\nh\r\n01 \r\ni\r\n0\r\nTrailer: 1\r\n\r\n"


@pytest.mark.parametrize(
    ("response", "code", "message", "body"),
    [
        (INTERIM + OK, 200, "OK", b"hi"),
        (b"HTTP/1.1 200 \r\nContent-Length: 2, 2\r\n\r\nhi!", 200, None, b"hi"),
        (b"HTTP/1.1 200\r\nContent-Length: -1\r\n\r\nhi", 200, None, b"hi"),
        (CODED + b"Chunked \nContent-Length: 1\n\n" + CHUNKS, 200, "OK", b"hi"),
        (CODED + b"identity, chunked\r\n\r\n" + CHUNKS, 200, "OK", b"hi"),
        (b"HTTP/1.1 204 None\r\nTransfer-Encoding: chunked\r\n\r\n", 204, "None", b""),
        (b"HTTP/1.1 304 Not Modified\r\nContent-Length: 9\r\n\r\n", 304, "Not Modified", b""),
    ],
    ids=["interim", "two lengths", "bad length", "chunks and a length", "codings", "204", "304"],
)  # fmt: skip
def test_the_head_says_where_the_body_ends(online, serve, response, code, message, body):
    result = exchange(online, serve, all_of, response)[0]
    assert (*result[:2], result[3]) == (code, message, body)


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (b"", "without an answer"),
        (b"HTTP/1.1 200 OK\r\nA: ".ljust(MAX_HEAD_BYTES + 1, b"a"), "256 KB"),
        (b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n5\r\nhi", "IncompleteRead"),
    ],
    ids=["empty", "endless head", "chunk cut short"],
)
def test_a_response_that_cannot_be_read_is_an_io_exception(online, serve, response, cause):
    def body(http):
        with pytest.raises(IOException, match=cause):
            all_of(http)

    exchange(online, serve, body, response)


@pytest.mark.parametrize(
    ("text", "millis"),
    [
        (b"Sun, 06 Nov 1994 09:49:37 +0100", 784_111_777_000),
        (b"Thu, 01 Jan 1970 00:00:00 GMT", 0),
        (b"Sun, 31 Nov 1994 08:49:37 GMT", 5),
        (b"Sun, 06 Nov 1994 25:49:37 GMT", 5),
        (b"0", 5),
    ],
)
def test_a_date_that_does_not_exist_gives_the_default(online, serve, text, millis):
    response = b"HTTP/1.0 200 OK\r\nA: %b\r\n\r\n" % text
    assert (
        exchange(online, serve, lambda http: http.getHeaderFieldDate("a", 5), response)[0] == millis
    )


@pytest.mark.parametrize(
    ("name", "value", "body"),
    [("Content-Length", "0", b""), ("Transfer-Encoding", "chunked", b"0\r\n\r\n")],
)
def test_the_midlets_own_framing_is_passed_on(online, serve, name, value, body):
    request = exchange(
        online, serve, lambda http: http.setRequestProperty(name, value) or http.getResponseCode()
    )[1]
    assert request == f"GET / HTTP/1.1\r\nHost: HOST\r\n{name}: {value}\r\n\r\n".encode() + body


@pytest.mark.parametrize("pending", ["response", "end of the body", "long body"])
def test_closing_interrupts_a_pending_request(online, serve, pending):
    http = Connector.open(f"http://{serve(echo).address}")
    out = http.openOutputStream() if pending != "response" else None

    calls = {
        "response": http.getResponseCode,
        "end of the body": lambda: out.close(),
        "long body": lambda: out.write(bytes(5 * 2**20)),
    }

    def wait():
        with pytest.raises(InterruptedIOException):
            calls[pending]()

    waiter = online.start(wait)
    online.handset.advance(10)  # No reply is carried meanwhile.
    (out or http).close()
    online.handset.advance(10)
    http.close()
    assert (waiter, online.network.busy) == ([None], False)
