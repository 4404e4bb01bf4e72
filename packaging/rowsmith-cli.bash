# shellcheck shell=bash
# Completion for rowsmith-cli. The commands and options come from its own help.
_rowsmith_cli() {
    local current=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} words
    if ((COMP_CWORD == 1)); then
        words=$(LC_ALL=C LANGUAGE=en "$1" --help | sed -n 's/^  \([a-z]*\)  .*/\1/p')
    elif [[ $current == -* ]]; then
        words=$("$1" "$command" --help 2>/dev/null | grep -oE -- '^  (-., )?--[a-z-]+' | grep -oE -- '--[a-z-]+')
    elif [[ $command == export ]] && ((COMP_CWORD == 2)); then
        words=$("$1" export --help | sed -n 's/^  FORMAT  *//p' | tr -d ,)
    else
        return
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _rowsmith_cli rowsmith-cli
