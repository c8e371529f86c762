"""The database and data folder as wholes: locking, copying, backing up and upgrading them."""
