package main

import (
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding"

	"idloupe/cmd/idloupe/internal/input"
	"idloupe/pkg/iderr"
)

const longestSecret = 1 << 16

func addSecretFileFlag(command *cobra.Command) {
	command.Flags().String("secret-file", "", "Read --secret from this `file`, less its last line end, so that ps does not show it")
}

// readSecret pays no heed to --encoding, which is the input's and must not change the IDs.
func (a *app) readSecret(command *cobra.Command, secret *string, readsStandardInput bool) error {
	flag := command.Flags().Lookup("secret-file")
	switch {
	case !flag.Changed:
		return nil
	case *secret != "":
		return iderr.OptionsConflict.New("secret", "secretFile")
	case flag.Value.String() == "": // An unset variable in a script must not give IDs that can be counted.
		return iderr.OptionEmpty.New("secretFile")
	case flag.Value.String() == standardInput && readsStandardInput:
		return errors.New("standard input cannot hold both the secret and the input; put one of them in a file")
	}
	return a.readBytes(source{path: flag.Value.String()}, func(file io.Reader) error {
		text, err := input.NewText(file, encoding.Nop)
		if err != nil {
			return err
		}
		content, err := readAll(text, longestSecret)
		*secret = strings.TrimSuffix(strings.TrimSuffix(content, "\n"), "\r")
		switch {
		case err != nil:
			return err
		case len(content) > longestSecret:
			return iderr.DataTooLarge.New("--secret-file", longestSecret)
		case *secret == "":
			return iderr.OptionEmpty.New("secretFile")
		}
		return nil
	})
}
