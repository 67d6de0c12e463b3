"""The plugins that serve every puzzle alike."""
