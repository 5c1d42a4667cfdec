#pragma once

#include "notation/layouts.hpp"

namespace hopslide {

/// The guesses about how a text writes its cells and arranges its boards.
struct Interpretation {
  CellSyntax syntax = CellSyntax::Digits;
  TextLayout layout = TextLayout::Stacked;
};

/// Chooses the cell syntax and layout under which the beginning of the text scores best as boards. Ties go
/// to the simplest. If two layouts differ only in which number they drop, neither is chosen.
Interpretation bestInterpretation(Lines lines);

}  // namespace hopslide
