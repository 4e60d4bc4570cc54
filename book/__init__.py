"""The site, and the tools that make and measure the book."""
