"""Nokia's UI API 1.1, which Sony Ericsson's phones also have: the API package `nokia-ui`."""
