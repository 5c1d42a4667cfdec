#pragma once

#include <string_view>

#include "notation/parsed_boards.hpp"

namespace hopslide {

/// Returns the boards in a UTF-8 text, in order. The strict parser goes first, and the lenient parser only
/// sees what that cannot read.
Result<ParsedBoards> parseBoards(std::string_view bytes, const BoardOptions& options = {});

/// Parses a text that must hold exactly one board. If it does not, the result has an error. It records the
/// board's conventions in `options`.
ParsedBoard parseOneBoard(std::string_view bytes, BoardOptions& options);

/// Parses a goal for `start`, which may be a board or a name such as "snail". `options` must have the
/// start's conventions.
ParsedBoard parseGoal(std::string_view bytes, const ParsedBoard& start, BoardOptions options);

}  // namespace hopslide
