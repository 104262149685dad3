package hosted

import (
	"strings"

	"github.com/cligate/cligate/internal/workspace"
)

// textTools work on their input alone. The others that have a pack, such as ps and ls, would describe the server.
var textTools = strings.Fields(`awk base32 base64 basename cat column cut date dirname echo egrep expand expr fgrep fmt fold grep head jq
	md5sum nl numfmt paste printf rev sed seq sha1sum sha256sum sha512sum sleep sort tac tail tee test tr uniq wc yq`)

// private are the commands that print the server's own config, or take in the files and variables that their input names.
var private = map[string][]string{
	"kubectl":        {"config view", "config get-users", "plugin list"},
	"helm":           {"env", "repo list", "plugin list"},
	"aws":            {"configure **", "history **"},
	"gcloud":         {"config **", "auth **", "info", "components **", "deployment-manager **"},
	"gh":             {"config **", "alias **", "auth **", "extension list"},
	"git":            {"config **", "var"},
	"docker":         {"context **", "compose **", "stack {deploy,up,config}", "buildx bake", "service {create,update}"},
	"docker-compose": {"**"},
	"az":             {"config **", "configure", "extension list"},
}

func (o Options) guest(name string) *workspace.Guest {
	guest := &workspace.Guest{Name: name, Tools: textTools, Private: private}
	if o.Impersonate {
		guest.Roams = impersonators
	}
	return guest
}
