#pragma once

#include <optional>
#include <string>
#include <vector>

#include "notation/table_header.hpp"

namespace hopslide {

/// A table with a header, which has a puzzle in each row. Its other columns are ignored.
class Table {
 public:
  /// Returns nothing if the text is not such a table. It stops reading after one row too many.
  static std::optional<Table> find(Text text, std::optional<Size> size);

  struct Boards {
    ParsedBoard start;
    std::optional<ParsedBoard> goal;
    Conventions conventions;
  };
  /// Parses the boards of one row. An error names the row, the column and the cell's text.
  [[nodiscard]] Boards boardsAt(std::size_t row) const;

  [[nodiscard]] std::size_t rows() const { return rows_.size(); }
  [[nodiscard]] int lineOf(std::size_t row) const { return rows_[row].line; }
  /// The row's number in a spreadsheet, which also counts the header and empty rows.
  [[nodiscard]] int numberOf(std::size_t row) const { return rows_[row].row; }
  [[nodiscard]] bool hasGoals() const { return goalName_.has_value(); }

 private:
  struct Cell {
    std::string written, repaired;
  };
  struct Row {
    int row, line;
    Cell start, goal;
    bool isTooWide, isFooter;
  };

  Table(Text text, const TableHeader& header, std::optional<Size> size);
  void addRow(Record& record, const TableHeader& header);
  bool readGoalBelow(Text text, const Record& record);
  [[nodiscard]] ParsedBoard parseCell(const Row& row, const ParsedBoard* start, BoardOptions& options) const;

  std::optional<Size> size_;
  std::string startName_;
  std::optional<std::string> goalName_;
  std::optional<ParsedBoard> sharedGoal_;
  int strayBoardLine_;
  std::vector<Row> rows_;
  std::vector<Error> notes_;  ///< Notes about columns go with each row, and the others with the first.
  /// How many boards write their gap as 0, and how many write it in another way.
  int zeroGaps_ = 0, otherGaps_ = 0;
};

}  // namespace hopslide
