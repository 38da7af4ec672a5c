// Symbols and words that flow from left to right, in as many rows as they need.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "report/maze/picture/style.hpp"

namespace pounce::report {

class Legend {
 public:
  using Symbol = std::variant<std::monostate, Colour, Badge, Trail>;

  /// `dot` is the size of the font's dots; all else is in proportion.
  Legend(int width, int dot) : width_(width), dot_(dot) {}

  void add(Symbol symbol, std::string label);
  /// The paragraph gets rows of its own.
  void addParagraph(std::string_view text, Colour colour);
  void endRow();

  int height() const { return bottom_; }
  void paint(Canvas& canvas, int left, int top) const;

 private:
  struct Entry {
    Symbol symbol;
    std::string label;
    Colour colour;
    int left;
    int top;
  };

  void place(Symbol symbol, std::string label, Colour colour);
  void paintSymbol(Canvas& canvas, const Symbol& symbol, int left, int top) const;

  int width_;
  int dot_;
  int left_ = 0;  ///< Where the next entry goes.
  int top_ = 0;
  int bottom_ = 0;
  std::vector<Entry> entries_;
};

}  // namespace pounce::report
