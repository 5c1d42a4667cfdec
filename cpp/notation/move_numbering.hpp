#pragma once

#include <string>

#include "notation/text.hpp"

namespace hopslide {

/// Blanks out the labels in a line that numbers several moves, such as "Step 1: R, Step 2: D" or
/// "1) 4 2) 5". Each label must be written like the first, with the next number. Other lines are unchanged.
std::u32string withoutNumbering(Text line);

}  // namespace hopslide
