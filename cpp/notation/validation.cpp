#include "notation/validation.hpp"

#include <algorithm>

#include "notation/text.hpp"
#include "notation/writer.hpp"

namespace hopslide {
namespace {

bool isCharacterOf(const WrittenCell& cell, std::string_view set) {
  return cell.text.size() == 1 && isOneOf(cell.text[0], set);
}

bool isGap(const WrittenCell& cell) { return isCharacterOf(cell, ".0xX*"); }
bool isFrogOrCup(const WrittenCell& cell) { return isCharacterOf(cell, "WwBb*"); }
bool isTile(const WrittenCell& cell) { return parseNumber(cell.text) > 0 && cell.text[0] != '0'; }

Error errorAt(const char* code, const char* reason, const WrittenCell& cell) {
  return Error(code, reason).with("line", cell.line).with("cell", cell.place);
}

std::optional<Error> checkSymbols(const WrittenBoard& cells, bool areFrogs) {
  for (const WrittenCell& cell : cells) {
    const char* reason = nullptr;
    if (!isGap(cell) && !isFrogOrCup(cell) && !isTile(cell)) reason = "stray-symbol";
    if (areFrogs && isTile(cell)) reason = "not-a-frog";
    if (!areFrogs && isFrogOrCup(cell)) reason = "not-a-tile";
    if (reason != nullptr) return errorAt("bad-symbol", reason, cell).with("symbol", cell.text);
  }
  return std::nullopt;
}

std::optional<Error> checkGap(const WrittenBoard& cells, bool areFrogs) {
  const auto gap = std::ranges::find_if(cells, isGap);
  if (gap == cells.end())
    return Error("no-gap", areFrogs ? "no-empty-cup" : "no-gap").with("line", cells[0].line);
  const auto second = std::find_if(gap + 1, cells.end(), isGap);
  if (second != cells.end()) return errorAt("many-gaps", "second-gap", *second).with("first", gap->text);
  return std::nullopt;
}

Result<ValidBoard> validateFrogs(const WrittenBoard& cells, std::optional<Size> size) {
  const int cups = static_cast<int>(cells.size()), line = cells[0].line;
  if (cups > kMaxCups)
    return fail(
        Error("too-large", "too-many-cups").with("line", line).with("cups", cups).with("most", kMaxCups));
  if (std::optional<Error> error = checkGap(cells, true)) return fail(*error);
  if (size && size->columns != cups)
    return fail(Error("bad-shape", "cups-disagree")
                    .with("line", line)
                    .with("stated", size->columns)
                    .with("cups", cups));
  ValidBoard row{PuzzleKind::Frogs, {1, cups}};
  for (const WrittenCell& cell : cells)
    row.position.push_back(isGap(cell) ? kGap : isCharacterOf(cell, "Ww") ? kWhite : kBlack);
  return row;
}

/// Returns the rows and columns as they were written, or an error if the rows differ in length.
Result<Size> writtenSizeOf(const WrittenBoard& cells) {
  Size size{0, 0};
  for (auto first = cells.begin(); first != cells.end(); first += size.columns) {
    const auto end =
        std::find_if(first, cells.end(), [&](const WrittenCell& cell) { return cell.row != first->row; });
    const auto width = static_cast<int>(end - first);
    if (++size.rows == 1) size.columns = width;
    if (width != size.columns)
      return fail(Error("bad-shape", "ragged")
                      .with("line", first->line)
                      .with("row", size.rows)
                      .with("cells", width)
                      .with("expected", size.columns));
  }
  return size;
}

/// Each tile from 1 to the number of cells less one must be there once.
Result<Position> tilesOf(const WrittenBoard& cells) {
  const int highest = static_cast<int>(cells.size()) - 1;
  Position tiles;
  for (const WrittenCell& cell : cells) {
    const int tile = isGap(cell) ? kGap : parseNumber(cell.text);
    if (tile <= highest && std::ranges::count(tiles, tile) == 0) {
      tiles.push_back(static_cast<Piece>(tile));
      continue;
    }
    int missing = 1;
    while (std::ranges::count(cells, std::to_string(missing), &WrittenCell::text) > 0) ++missing;
    return fail(errorAt("bad-pieces", tile > highest ? "tile-too-high" : "tile-twice", cell)
                    .with("tile", cell.text)
                    .with("missing", missing)
                    .with("highest", highest));
  }
  return tiles;
}

/// Returns the square that a flat list forms. If there is none, the error names the rectangle nearest to one.
Result<Size> squareOf(int cells, int line) {
  for (int rows = kMaxSide; rows >= kMinSide; --rows) {
    const int columns = cells / rows;
    if (rows * columns != cells || columns < rows || columns > kMaxSide) continue;
    if (rows == columns) return Size{rows, columns};
    return fail(Error("bad-shape", "which-size")
                    .with("line", line)
                    .with("cells", cells)
                    .with("wide", sizeText({rows, columns}))
                    .with("tall", sizeText({columns, rows})));
  }
  return fail(Error("bad-shape", "no-rectangle").with("line", line).with("cells", cells));
}

Result<ValidBoard> validateTiles(const WrittenBoard& cells, std::optional<Size> size,
                                 std::optional<Size> hint) {
  const int count = static_cast<int>(cells.size()), line = cells[0].line;
  Result<Size> found = writtenSizeOf(cells);
  if (!found) return fail(found.error());
  if (count > kMaxCells)
    return fail(
        Error("too-large", "too-many-cells").with("line", line).with("cells", count).with("most", kMaxSide));
  if (std::optional<Error> error = checkGap(cells, false)) return fail(*error);
  const Result<Position> tiles = tilesOf(cells);
  if (!tiles) return fail(tiles.error());

  if (const bool isFlat = found->rows == 1 || found->columns == 1; isFlat) {
    const std::optional<Size> wanted = size ? size : hint;
    const Result<Size> flat =
        wanted && wanted->rows * wanted->columns == count ? *wanted : squareOf(count, line);
    if (!flat && !size) return fail(flat.error());
    if (flat) found = flat;
  }
  if (size && *size != *found) return fail(sizeDisagreesError(*size, *found, line));
  const Result<Shape> shape = gridShapeOf(*found);
  if (!shape) return fail(shape.error());
  return ValidBoard{PuzzleKind::Tiles, *shape, *tiles};
}

}  // namespace

Result<ValidBoard> validateBoard(const WrittenBoard& cells, std::optional<Size> size,
                                 std::optional<Size> hint) {
  const bool areFrogs = std::ranges::count_if(cells, isFrogOrCup) > std::ranges::count_if(cells, isTile);
  if (std::optional<Error> error = checkSymbols(cells, areFrogs)) return fail(*error);
  return areFrogs ? validateFrogs(cells, size) : validateTiles(cells, size, hint);
}

}  // namespace hopslide
