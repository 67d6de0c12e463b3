// Draws pages that are already laid out. Lengths in the data are points.
#let book = json(bytes(sys.inputs.book))

#set document(title: book.title)
#set page(width: book.size.at(0) * 1pt, height: book.size.at(1) * 1pt, margin: 0pt)
#set text(font: ("Noto Sans", "Noto Sans Hebrew"), lang: book.language, ligatures: false)
// Every line is one em high whatever its font, with a capital letter in the middle.
#set text(top-edge: 0.85em, bottom-edge: -0.15em)

#let draw-text(mark) = {
  set text(
    size: mark.size * 1pt,
    dir: if mark.right_to_left { rtl } else { ltr },
    weight: if mark.is_heading { "bold" } else { "regular" },
  )
  set par(leading: (book.leading - 1) * 1em)
  set align((left: left, center: center, right: right).at(mark.align))
  // The extra width keeps a line whole even in a font that is wider than was reckoned.
  let spare = 100pt
  let shift = (left: 0, center: 0.5, right: 1).at(mark.align) * spare
  let lines = block(width: mark.width * 1pt + spare, mark.lines.join("\n"))
  move(dx: -shift, dy: (book.leading - 1) / 2 * 1em, lines)
}

#let draw-letters(mark) = {
  set text(size: mark.size * 1pt, dir: ltr)
  let cell = mark.cell * 1pt
  let columns = (cell,) * mark.rows.first().len()
  grid(columns: columns, rows: cell, align: center + horizon, ..mark.rows.flatten())
}

#let draw-box(mark) = rotate(mark.angle * 1deg, rect(
  width: mark.width * 1pt,
  height: mark.height * 1pt,
  radius: mark.radius * 1pt,
  fill: if mark.shade > 0 { black.transparentize(100% - mark.shade * 100%) },
  stroke: mark.thickness * 1pt,
))

#let painters = (Text: draw-text, Letters: draw-letters, Box: draw-box)
#for marks in book.pages {
  page(for mark in marks {
    place(top + left, dx: mark.x * 1pt, dy: mark.y * 1pt, painters.at(mark.kind)(mark))
  })
}
