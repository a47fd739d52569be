package workbench

import (
	"bytes"
	"encoding/json"
	"io"

	"example.com/wayout/internal/base/catalog"
)

// Endpoints returns the questions that every host answers, by name.
func Endpoints() map[string]Endpoint {
	drawing := Chore(Draw)
	drawing.Lingers = true
	return map[string]Endpoint{
		"check":    Search(Check),
		"solve":    Search(Solve),
		"team":     Search(Team),
		"forecast": Search(Forecast),
		"runbook":  Search(Runbook),
		"outlook":  Search(Outlook),
		"generate": Search(Generate),

		"draw": drawing,
		"find": Chore(Find),
		"tell": Chore(Tell),
		"play": Chore(Play),

		"open":     Chore(Open),
		"pack":     Chore(Pack),
		"starter":  Chore(Starter),
		"describe": Chore(Describe),
	}
}

// An Endpoint is a question whose request and answer are JSON.
type Endpoint struct {
	Searches bool // it may take all the time that it is given
	Lingers  bool // it does not search, but on a large level is slow, and slow to stop
	Accept   func(request []byte) (Job, error)
}

// A Job is a request that has been understood.
type Job struct {
	Request
	Do func(Call) (answer []byte, err error)
}

// Search returns the endpoint of a question that may take all the time that it is given.
func Search[In Request, Out any](work func(Call, In) (Out, error)) Endpoint {
	endpoint := Chore(work)
	endpoint.Searches = true
	return endpoint
}

// Chore returns the endpoint of a question that is soon answered.
func Chore[In Request, Out any](work func(Call, In) (Out, error)) Endpoint {
	return Endpoint{Accept: func(request []byte) (Job, error) {
		var in In
		if err := decode(request, &in); err != nil {
			return Job{}, catalog.AsError(catalog.RequestNotUnderstood.With(err), ErrMalformed)
		}
		return Job{in, func(c Call) ([]byte, error) {
			out, err := work(c, in)
			if err != nil {
				return nil, err
			}
			return json.Marshal(out)
		}}, nil
	}}
}

// decode reads one object, all of whose fields must be known.
func decode[In any](request []byte, in *In) error {
	decoder := json.NewDecoder(bytes.NewReader(request))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(in); err != nil {
		return err
	}
	if _, err := decoder.Token(); err != io.EOF {
		return catalog.RequestGoesOn.Err()
	}
	return nil
}
