#pragma once

// Frogs that are written with symbols other than W and B, as in ">>>_<<<".

#include <string>
#include <string_view>

#include "notation/parsed_boards.hpp"

namespace hopslide {

/// Looks for a row of one gap and exactly two kinds of symbol, neither of them a digit, in a text that holds
/// no other board. Returns the symbols for white and black, or an empty string if there is no such row.
std::u32string findFrogSymbols(std::string_view bytes);

/// Parses a text whose frogs are written with those symbols, and notes which is which.
Result<ParsedBoards> parseWithFrogSymbols(std::string_view bytes, Text symbols, const BoardOptions& options);

}  // namespace hopslide
