"""A package, so that its tests can share a fixture that ends after the last of them."""
