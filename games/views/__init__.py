"""Pages. A view reads the request, asks `access`, calls a service or selector, and renders."""
