"""Performs a phone's network requests on the computer's real sockets.

`network.HostNetwork` runs each request on a worker thread, as a method of its socket's
`endpoint.Endpoint`. An endpoint does its I/O through a `channel.Channel`, which another thread can
close at any time. `http_exchange` and `http_response` speak HTTP over a channel, and `certificates`
describes a TLS server's certificate.

The package is imported only for a run that has a network, since its libraries are slow to load.
"""
