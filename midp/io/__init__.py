"""`java.io` and `javax.microedition.io`: streams, readers, writers and connections.

An `InputStream` or `OutputStream` carries bytes. The data streams wrap one to carry numbers and
strings, and the readers and writers wrap one to carry text. `Connector` opens a connection, which
has streams of its own.
"""

# `encodings`, `floats`, `modified_utf8`, `utf16` and `values` are private: they convert between
# Java's values, text and bytes, for `midp.lang` and the JVM as well as for the streams.

from midp.base.errors import (
    ConnectionNotFoundException,
    EOFException,
    InterruptedIOException,
    IOException,
    UnsupportedEncodingException,
    UTFDataFormatException,
)
from midp.io.connections.connector import Connector
from midp.io.connections.datagram_interfaces import (
    Datagram,
    DatagramConnection,
    UDPDatagramConnection,
)
from midp.io.connections.http_interfaces import HttpConnection, HttpsConnection
from midp.io.connections.interfaces import (
    CommConnection,
    Connection,
    ContentConnection,
    InputConnection,
    OutputConnection,
    SecurityInfo,
    StreamConnection,
    StreamConnectionNotifier,
)
from midp.io.connections.push import PushRegistry
from midp.io.connections.socket_interfaces import (
    SecureConnection,
    ServerSocketConnection,
    SocketConnection,
)
from midp.io.data_input import DataInputStream
from midp.io.data_interfaces import DataInput, DataOutput
from midp.io.data_output import DataOutputStream
from midp.io.input_streams import ByteArrayInputStream, InputStream
from midp.io.output_streams import ByteArrayOutputStream, OutputStream
from midp.io.print_stream import PrintStream
from midp.io.readers import InputStreamReader, Reader
from midp.io.writers import OutputStreamWriter, Writer

__all__ = [
    "ByteArrayInputStream",
    "ByteArrayOutputStream",
    "CommConnection",
    "Connection",
    "ConnectionNotFoundException",
    "Connector",
    "ContentConnection",
    "DataInput",
    "DataInputStream",
    "DataOutput",
    "DataOutputStream",
    "Datagram",
    "DatagramConnection",
    "EOFException",
    "HttpConnection",
    "HttpsConnection",
    "IOException",
    "InputConnection",
    "InputStream",
    "InputStreamReader",
    "InterruptedIOException",
    "OutputConnection",
    "OutputStream",
    "OutputStreamWriter",
    "PrintStream",
    "PushRegistry",
    "Reader",
    "SecureConnection",
    "SecurityInfo",
    "ServerSocketConnection",
    "SocketConnection",
    "StreamConnection",
    "StreamConnectionNotifier",
    "UDPDatagramConnection",
    "UTFDataFormatException",
    "UnsupportedEncodingException",
    "Writer",
]
