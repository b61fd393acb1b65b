"""Search, review and the worker process. No Qt."""
