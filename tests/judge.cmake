# Runs the judge once, for ctest: cmake -DJUDGE=program -DINPUT=text -DMOVES=number -P judge.cmake
execute_process(COMMAND ${CMAKE_COMMAND} -E echo "${INPUT}" COMMAND ${JUDGE} OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT output STREQUAL MOVES)
  message(FATAL_ERROR "For ${INPUT} the judge printed \"${output}\" instead of ${MOVES}.")
endif()
