#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzle/board.hpp"
#include "puzzle/error.hpp"

namespace hopslide {

/// The `rules` option, read. docs/rules.md has the forms.
struct Rules {
  struct OneWayRule {
    std::string symbol;
    bool goesRight;
  };

  std::string_view name;  ///< "grid", "ring" and so on; or "edges" or "table".
  int reach = 1;
  Adjacency table;
  Geometry geometry = Geometry::Grid;
  std::vector<OneWayRule> oneWayRules;
};

/// The rules for a board of that shape. Every refusal is "bad-option".
Result<Rules> parseRules(std::string_view bytes, Shape shape);

}  // namespace hopslide
