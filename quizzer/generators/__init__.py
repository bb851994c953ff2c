"""Problems with fresh numbers."""
