#!/bin/bash
# Makes the three word lists and their copyright notice from Debian's scowl package (2020.12.07).
#   sudo apt-get install scowl && dictionaries/regenerate.sh [OUTPUT_FOLDER]
set -euo pipefail

scowl=/usr/share/dict/scowl
output=${1:-$(dirname "$0")}

if [[ ! -d $scowl ]]; then
    echo "$0: $scowl is missing: install Debian's scowl package" >&2
    exit 2
fi

# make_list FILE LARGEST_SIZE KIND...
make_list() {
    local file=$1 largest=$2 kind part parts=()
    shift 2
    for kind in "$@"; do
        for part in "$scowl/$kind"-words.*; do
            if ((${part##*.} <= largest)); then parts+=("$part"); fi
        done
    done
    LC_ALL=C.UTF-8 sed 'y/àáâäåçèéêíîïñóôöøùúûü/aaaaaceeeiiinoooouuuu/' "${parts[@]}" |
        LC_ALL=C grep -xE '[a-z]{3,}' |
        LC_ALL=C sort -u >"$output/$file"
    echo "$file: $(wc -l <"$output/$file") words"
}

make_list smallDictionary.txt 20 english american
make_list mediumDictionary.txt 55 english american
make_list largeDictionary.txt 80 english american british variant_1 variant_2
cp /usr/share/doc/scowl/copyright "$output/COPYRIGHT"
