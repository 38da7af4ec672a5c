#include "report/maze/picture/legend.hpp"

#include <utility>

#include "base/text.hpp"

namespace pounce::report {
namespace {

// These sizes are in dots of the font.
constexpr int symbolSide = 13;
constexpr int symbolAndGap = symbolSide + 3;
constexpr int labelDrop = (symbolSide - capitalHeight) / 2;

bool isWord(const Legend::Symbol& symbol) { return std::holds_alternative<std::monostate>(symbol); }

}  // namespace

void Legend::add(Symbol symbol, std::string label) {
  place(symbol, std::move(label), palette::ink);
}

void Legend::addParagraph(std::string_view text, Colour colour) {
  endRow();
  for (const std::string_view word : splitWords(text)) place({}, std::string(word), colour);
  endRow();
}

void Legend::endRow() {
  left_ = 0;
  top_ = bottom_;
}

void Legend::place(Symbol symbol, std::string label, Colour colour) {
  const bool word = isWord(symbol);
  // Symbols are taller than words, and stand clear of a paragraph above them.
  if (!word && !entries_.empty() && isWord(entries_.back().symbol)) top_ += labelDrop * dot_;
  const int width = Canvas::widthOf(label, dot_) + (word ? 0 : symbolAndGap * dot_);
  if (left_ + width > width_) endRow();
  entries_.push_back({symbol, std::move(label), colour, left_, top_});
  left_ += width + (word ? 4 : 12) * dot_;
  bottom_ = top_ + (word ? glyphHeight + labelDrop : symbolAndGap) * dot_;
}

void Legend::paintSymbol(Canvas& canvas, const Symbol& symbol, int left, int top) const {
  const int side = symbolSide * dot_;
  const Point centre{left + side / 2.0, top + side / 2.0};
  if (const Colour* colour = std::get_if<Colour>(&symbol)) {
    canvas.fill(left + dot_, top + dot_, side - 2 * dot_, side - 2 * dot_, palette::ink);
    canvas.fill(left + dot_ + 1, top + dot_ + 1, side - 2 * dot_ - 2, side - 2 * dot_ - 2, *colour);
  } else if (const Badge* badge = std::get_if<Badge>(&symbol)) {
    badge->paint(canvas, centre, side / 2.0);
  } else if (const Trail* trail = std::get_if<Trail>(&symbol)) {
    canvas.stroke({centre.x - side / 3.0, centre.y}, {centre.x + side / 3.0, centre.y},
                  0.75 * dot_ * trail->width, trail->colour);
  }
}

void Legend::paint(Canvas& canvas, int left, int top) const {
  for (const Entry& entry : entries_) {
    paintSymbol(canvas, entry.symbol, left + entry.left, top + entry.top);
    canvas.write(left + entry.left + (isWord(entry.symbol) ? 0 : symbolAndGap * dot_),
                 top + entry.top + labelDrop * dot_, entry.label, dot_, entry.colour);
  }
}

}  // namespace pounce::report
