/* What each target defines, under the name that libFuzzer calls. It aborts on any fault. */
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
