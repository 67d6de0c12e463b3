"""Word searches from pictures and PDFs. Points on a page are complex numbers, x + iy."""
