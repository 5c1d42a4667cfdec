#include "notation/csv.hpp"

#include <algorithm>

namespace hopslide {

bool CsvReader::endsField(std::size_t at) const {
  return at >= text_.size() || text_[at] == delimiter_ || text_[at] == '\n' || text_[at] == '\r';
}

/// A quote that is not closed at the end of a field is an ordinary character, so it cannot hide later rows.
std::size_t CsvReader::endOfField() const {
  const auto skipSpaces = [this](std::size_t at) {
    return delimiter_ == ' ' ? at : std::min(text_.find_first_not_of(' ', at), text_.size());
  };
  std::size_t end = skipSpaces(at_);
  if (end < text_.size() && text_[end] == '"') {
    std::size_t quote = text_.find('"', end + 1);
    while (quote != Text::npos && text_.substr(quote).starts_with(U"\"\""))
      quote = text_.find('"', quote + 2);
    if (quote != Text::npos && endsField(skipSpaces(quote + 1))) return skipSpaces(quote + 1);
  }
  while (!endsField(end)) ++end;
  return end;
}

std::optional<Record> CsvReader::next() {
  // This is the most columns that a spreadsheet has. Further fields are not kept.
  constexpr std::size_t kMaxFields = 16'384;
  Record record;
  while (at_ < text_.size()) {
    record.fields.clear();
    record.row = ++row_;
    record.line = line_++;
    bool isEmpty = true;
    do {
      record.end = endOfField();
      const Text field = text_.substr(at_, record.end - at_);
      const Text content = field.empty() ? field : trimmed(field, U" \t\r\n\"\uFEFF\u00A0\u3000\u200B\x1A");
      line_ += static_cast<int>(std::ranges::count(field, '\n'));
      isEmpty = isEmpty && content.empty();
      if (record.fields.size() < kMaxFields && (delimiter_ != ' ' || !content.empty()))
        record.fields.push_back(content);
      at_ = record.end + (text_.substr(record.end).starts_with(U"\r\n") ? 2 : 1);
    } while (record.end < text_.size() && text_[record.end] == delimiter_);
    if (!isEmpty) return record;
  }
  return std::nullopt;
}

}  // namespace hopslide
