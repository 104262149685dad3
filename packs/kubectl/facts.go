// Package kubectl holds the facts of the kubectl pack that are too much for a few lines of jq.
package kubectl
