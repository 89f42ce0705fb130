"""The networks. Importing this package or `architectures` never imports torch."""
