drop:
  about: Remove a crate for good.
  use: often
  asks: [throw a crate away]
