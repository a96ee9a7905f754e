- name: track_order
  description: Find out where an order is.
  parameters:
    type: object
    properties: { order_id: { type: string } }
    required: [order_id]
- name: refund_order
  description: Give the money back for an order.
  parameters:
    type: object
    properties: { order_id: { type: string }, method: { type: string } }
    required: [order_id, method]
- name: book_repair
  description: Book a bike repair.
  parameters:
    type: object
    properties: { day: { type: string }, town: { type: string } }
    required: [day, town]
- name: open_ticket
  description: Report a problem to a team.
  parameters:
    type: object
    properties: { team: { type: string } }
    required: [team]
