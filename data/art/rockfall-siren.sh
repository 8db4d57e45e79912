#!/bin/sh
# Writes Rockfall's siren with sox: two horns a third apart wind up and down, across a valley.
set -eu
sox -R -n -r 32000 -c 1 "$(dirname "$0")/../games/rockfall/siren.ogg" \
    synth 1.8 sawtooth 300 sawtooth 378 remix - gain -12 \
    bend 0,900,0.7 0.2,-700,0.8 lowpass 1400 fade q 0.3 1.8 0.7 pad 0 0.5 reverb 60 norm -6
