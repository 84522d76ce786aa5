#!/bin/bash
# Makes the word lists, the definitions and their notices from SCOWL 2020.12.07 and WordNet 3.0.
#   sudo apt-get install python3 scowl wordnet-base wordnet-sense-index
#   dictionaries/regenerate.sh [OUTPUT_FOLDER]
set -euo pipefail

scowl=/usr/share/dict/scowl
here=$(dirname "$0")
output=${1:-$here}

# require PATH PACKAGE
require() {
    if [[ ! -e $1 ]]; then
        echo "$0: $1 is missing: install Debian's $2 package" >&2
        exit 2
    fi
}
require "$scowl" scowl
require /usr/share/doc/scowl/README.gz scowl
require /usr/share/wordnet/data.noun wordnet-base
require /usr/share/wordnet/index.sense wordnet-sense-index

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
python3 -B "$here/derive/main.py" "$output"
# Debian's copyright file is from an older release than its lists.
zcat /usr/share/doc/scowl/README.gz | sed -n '/^COPYRIGHT, SOURCES/,/^FUTURE PLANS/p' | sed '$d' >"$output/COPYRIGHT"
cp /usr/share/doc/wordnet-base/copyright "$output/COPYRIGHT-WORDNET"
