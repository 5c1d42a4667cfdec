#pragma once

#include <optional>
#include <string_view>

#include "notation/parsed_boards.hpp"

namespace hopslide {

/// Parses the canonical forms, which are what `write` prints: "12345678.", "1 2 3/4 5 ." and "WWW*BBB". The
/// gap among tiles may also be 0. All the boards must have the same shape, and each must be on a line of its
/// own, except that a space may separate two that contain none.
///
/// Returns nothing for any other text, and leaves it to the lenient parser to read or to explain.
std::optional<Result<ParsedBoards>> parseStrictly(std::string_view text, const BoardOptions& options = {});

}  // namespace hopslide
