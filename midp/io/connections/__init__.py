"""`javax.microedition.io`: network connections. MIDlets import the public names from `midp.io`.

`connector` parses a URL with `url`, and picks the class that implements its scheme: `http`,
`sockets` or `datagrams`. A MIDlet sees those only through `interfaces` and the `*_interfaces`
modules. They share the base classes in `base` and the streams in `streams`.

Nothing here touches a real socket. Each connection owns a `host_socket.HostSocket`, which submits
requests to `midp.runtime.network.Network` and blocks the calling thread until the reply comes.
"""
