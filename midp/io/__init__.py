"""`java.io` and `javax.microedition.io`: streams, readers, writers and connections."""

from midp.base.errors import (
    ConnectionNotFoundException,
    EOFException,
    InterruptedIOException,
    IOException,
    UnsupportedEncodingException,
    UTFDataFormatException,
)
from midp.io.connections.connector import Connector
from midp.io.connections.http_interfaces import HttpConnection, HttpsConnection
from midp.io.connections.interfaces import (
    CommConnection,
    Connection,
    ContentConnection,
    Datagram,
    DatagramConnection,
    InputConnection,
    OutputConnection,
    SecureConnection,
    SecurityInfo,
    ServerSocketConnection,
    SocketConnection,
    StreamConnection,
    StreamConnectionNotifier,
    UDPDatagramConnection,
)
from midp.io.connections.push import PushRegistry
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
