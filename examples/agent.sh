# A stand-in for an agent: the least MCP client that the examples need. Source it.

# connect ARG...: starts `cligate mcp ARG...`. $scratch must be a private folder.
connect() {
	mkfifo "$scratch/requests" "$scratch/replies"
	cligate mcp "$@" <"$scratch/requests" >"$scratch/replies" &
	exec 3>"$scratch/requests" 4<"$scratch/replies"
	ask initialize '{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"example","version":"1"}}' >/dev/null
	echo '{"jsonrpc":"2.0","method":"notifications/initialized"}' >&3
}

disconnect() {
	exec 3>&- 4<&-
	wait
}

# ask METHOD PARAMS: prints the text of the reply.
ask() {
	printf '{"jsonrpc":"2.0","id":1,"method":"%s","params":%s}\n' "$1" "$2" >&3
	IFS= read -r reply <&4
	printf '%s\n' "$reply" | sed -E 's/.*"text":"(([^"\\]|\\.)*)".*/\1/; s/\\u003c/</g; s/\\u003e/>/g; s/\\u0026/\&/g; s/\\(.)/\1/g'
}

# tool NAME ARGUMENTS
tool() {
	printf 'agent> %s %s\n' "$1" "$2" >&2
	ask tools/call "{\"name\":\"$1\",\"arguments\":$2}"
}

# resource URI
resource() {
	printf 'agent> read %s\n' "$1" >&2
	ask resources/read "{\"uri\":\"$1\"}"
}
