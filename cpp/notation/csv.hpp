#pragma once

#include <optional>
#include <vector>

#include "notation/text.hpp"

namespace hopslide {

/// One row of a CSV file.
struct Record {
  std::vector<Text> fields;  ///< Without the spaces and quotes around them.
  int row;                   ///< Its row in a spreadsheet, from 1.
  int line;                  ///< The line that it begins on. A quoted field may span several lines.
  std::size_t end;           ///< Where it ends in the text.
};

/// Splits a text into records. The text must outlive them. If the delimiter is a space, no field is empty.
class CsvReader {
 public:
  CsvReader(Text text, char32_t delimiter) : text_(text), delimiter_(delimiter) {}

  /// Returns the next record that has anything in it.
  std::optional<Record> next();

 private:
  [[nodiscard]] bool endsField(std::size_t at) const;
  [[nodiscard]] std::size_t endOfField() const;

  Text text_;
  char32_t delimiter_;
  std::size_t at_ = 0;
  int row_ = 0, line_ = 1;
};

}  // namespace hopslide
