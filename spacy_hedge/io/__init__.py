"""Reading documents from files and writing results to them."""
