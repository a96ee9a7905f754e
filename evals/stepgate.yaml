# The model comes from the workflow. Locally: cd evals && stepgate run --all --model NAME

# Without its prompt the judge does not know the form of a reply, so a control would show nothing.
control: false

gate:
  # The expected scores are model-labelled, and a model may dispute one on both sides.
  already_failing: flag
