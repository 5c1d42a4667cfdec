#pragma once

#include <string_view>

#include "notation/parsed_boards.hpp"

namespace hopslide {

/// Finds the boards in a text of any form. docs/notation.md gives the rules of each step.
Result<ParsedBoards> parseLeniently(std::string_view bytes, const BoardOptions& options = {});

}  // namespace hopslide
