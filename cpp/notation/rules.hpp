#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzle/board.hpp"
#include "puzzle/error.hpp"

namespace hopslide {

/// The parsed `rules` option. docs/rules.md describes its forms.
struct Rules {
  struct OneWayRule {
    std::string symbol;
    bool goesRight;
  };

  std::string_view name;  ///< A named rule such as "grid" or "ring", or else "edges" or "table".
  int reach = 1;
  Adjacency table;
  Geometry geometry = Geometry::Grid;
  std::vector<OneWayRule> oneWayRules;
};

/// Parses the rules for a board of that shape. Invalid rules give the code "bad-option".
Result<Rules> parseRules(std::string_view text, Shape shape);

}  // namespace hopslide
