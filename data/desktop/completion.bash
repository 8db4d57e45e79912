# Completion for sortie, sortie-editor and sortie-player. Commands and options are read from the
# programs' own --help, so they cannot fall out of step.

_sortie_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -- "$cur")
}

_sortie() {
    local cur prev words cword split
    _init_completion -s || return
    local ask=("$1") command=

    if [[ ${1##*/} == sortie ]]; then
        if ((cword == 1)); then
            _sortie_offer "$("$1" --help | sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p') --help --version"
            return
        fi
        command=${words[1]}
        ask+=("$command")
    fi

    # Each option as "--name", or as "--name=VALUE" if it takes one.
    local options
    options=$(LC_ALL=C "${ask[@]}" --help 2>/dev/null | sed -n 's/^  \(-., \)\?\(--[^ ]*\).*/\2/p')

    if [[ $prev == -o || $prev == --output || $prev == --input ]]; then
        _filedir
    elif [[ $split == true || $prev == --* && $options == *"$prev="* ]]; then
        return
    elif [[ $cur == -* ]]; then
        _sortie_offer "$(cut -d= -f1 <<<"$options")"
    elif [[ $command == import ]]; then
        _filedir '@(tmx|tmj|json)'
    else
        _filedir json
    fi
}

complete -F _sortie sortie sortie-editor sortie-player
