"""Setting fair word searches."""
