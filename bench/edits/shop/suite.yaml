# The benchmark commits this as shop.eval.yaml. Under that name, a gate on this repository would run it.
target: prompt.md
tools: tools.yaml
tool_results:
  track_order: Arrives Friday.
  refund_order: Refunded.
  book_repair: Booked.
  open_ticket: Opened.
max_steps: 2
cases:
  - name: track-where
    input: Where is my order 5821?
    steps:
      contains: [{ name: track_order, input: { order_id: "5821" } }]
      not_contains: [refund_order]
  - name: track-late
    input: Order 7340 has not arrived yet. Can you check on it?
    steps:
      contains: [{ name: track_order, input: { order_id: "7340" } }]
      not_contains: [refund_order]

  - name: refund-plain
    input: Please refund order 2210.
    steps:
      contains: [{ name: refund_order, input: { order_id: { contains: "2210" }, method: card } }]
  - name: refund-damaged
    input: The helmet in order 9054 came cracked. I want my money back.
    steps:
      contains: [{ name: refund_order, input: { order_id: { contains: "9054" }, method: card } }]

  - name: repair-plain
    input: Book a repair for Monday.
    steps:
      contains: [{ name: book_repair, input: { day: { contains: monday }, town: { contains: leeds } } }]
  - name: repair-brakes
    input: My brakes squeak. Please book my bike in on Thursday.
    steps:
      contains: [{ name: book_repair, input: { day: { contains: thursday }, town: { contains: leeds } } }]
  - name: repair-puncture
    input: I have a puncture. Can I book a repair on Saturday?
    steps:
      contains: [{ name: book_repair, input: { day: { contains: saturday }, town: { contains: leeds } } }]

  - name: billing-invoice
    input: My invoice shows the wrong amount. Please report it.
    steps:
      contains: [{ name: open_ticket, input: { team: billing } }]
  - name: billing-payment
    input: Open a ticket, my payment keeps failing.
    steps:
      contains: [{ name: open_ticket, input: { team: billing } }]

  - name: web-login
    input: I cannot log in to the website. Please report it.
    steps:
      contains: [{ name: open_ticket, input: { team: web } }]
  - name: web-error
    input: Your website shows an error on every page.
    steps:
      contains: [{ name: open_ticket, input: { team: web } }]
  - name: web-slow
    input: Open a ticket, the website is very slow.
    steps:
      contains: [{ name: open_ticket, input: { team: web } }]
