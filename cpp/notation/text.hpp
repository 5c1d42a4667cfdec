#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hopslide {

using Text = std::u32string_view;

/// The size limits for the text of one puzzle and for a list of puzzles.
inline constexpr std::size_t kMaxTextBytes = std::size_t{64} * 1024,
                             kMaxListBytes = std::size_t{4} * 1024 * 1024;
inline constexpr int kMaxPuzzles = 10'000;

/// Whether a UTF-8 text is over a limit. U+FFFD counts as one byte, because it replaced one in the file.
bool isLongerThan(std::string_view bytes, std::size_t limit);

/// Converts UTF-8 to code points. An invalid byte becomes U+FFFD. NUL and a UTF-16 byte order mark are
/// dropped, so ASCII that was saved as UTF-16 needs no decoder.
std::u32string fromUtf8(std::string_view bytes);

/// Converts every line ending to "\n", and characters that resemble ASCII (full-width forms, and the
/// brackets, quotes and arrows of other scripts) to ASCII. Drops invisible characters and comments.
std::u32string normalizedText(std::string_view bytes);
std::vector<std::u32string> normalizedLines(std::string_view bytes);

/// Like `normalizedLines`, but with no guessing. It only converts full-width forms to ASCII, converts all
/// spaces to " ", and drops invisible characters.
std::vector<std::u32string> strictLines(std::string_view bytes);

/// Returns the length of the spreadsheet error, such as "#DIV/0!", that `text` begins with, or 0.
std::size_t spreadsheetErrorLength(Text text);

std::string toUtf8(Text text);

/// Returns `text` with its ASCII letters in lower case and no spaces at either end.
std::string lowerTrimmed(std::string_view text);

/// Converts the full-width letters, digits and spaces that a Chinese keyboard types to ASCII. The text is
/// UTF-8.
std::string toHalfWidth(std::string_view text);

/// Bytes that cannot be decoded become this character.
inline constexpr char32_t kReplacementCharacter = 0xFFFD;

constexpr bool isDigit(char32_t c) { return c >= '0' && c <= '9'; }
/// Splits at each separator, and keeps the empty parts.
std::vector<Text> split(Text text, Text separators);
Text trimmed(Text text, Text spaces = U" \n");
std::vector<std::u32string> splitWords(Text text);
bool isOneOf(char32_t c, Text set);

inline constexpr int kMaxNumber = 1'000'000'000;
/// Returns the value of a string of digits, capped at `kMaxNumber`, or -1 for any other string.
int parseNumber(Text text);

}  // namespace hopslide
