interactions:
- request:
    body: grant_type=refresh_token&client_id=SCRUBBED&client_secret=SCRUBBED&refresh_token=SCRUBBED&scope=https%3A%2F%2Fwww.googleapis.com%2Fauth%2Fgmail.readonly+https%3A%2F%2Fwww.googleapis.com%2Fauth%2Fgmail.drafts.create+https%3A%2F%2Fwww.googleapis.com%2Fauth%2Fcalendar.freebusy+https%3A%2F%2Fwww.googleapis.com%2Fauth%2Fcalendar.calendars.readonly+https%3A%2F%2Fwww.googleapis.com%2Fauth%2Fcalendar.events.owned.readonly
    headers:
      Content-Type:
      - application/x-www-form-urlencoded
    method: POST
    uri: http://127.0.0.1/token
  response:
    body:
      string: '{"access_token": "SCRUBBED", "token_type": "Bearer", "expires_in":
        3599, "scope": "https://www.googleapis.com/auth/gmail.readonly https://www.googleapis.com/auth/gmail.drafts.create
        https://www.googleapis.com/auth/calendar.freebusy https://www.googleapis.com/auth/calendar.calendars.readonly
        https://www.googleapis.com/auth/calendar.events.owned.readonly"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/calendar/v3/calendars/primary?alt=json
  response:
    body:
      string: '{"kind": "calendar#calendar", "id": "robin@fernhill.example", "timeZone":
        "America/Chicago"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: '--===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 1>


      GET /gmail/v1/users/me/profile?alt=json HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 2>


      GET /gmail/v1/users/me/settings/sendAs?alt=json HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 3>


      GET /gmail/v1/users/me/messages?maxResults=500&q=in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial&alt=json
      HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 4>


      GET /gmail/v1/users/me/messages?maxResults=500&q=in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial+%28appointment+OR+availability+OR+available+OR+breakfast+OR+calendar+OR+call+OR+chat+OR+coffee+OR+dinner+OR+interview+OR+lunch+OR+meet+OR+meeting+OR+postpone+OR+reschedule+OR+schedule+OR+scheduling+OR+slot+OR+slots+OR+sync+OR+talk+OR+zoom+OR+%22you+free%22+OR+%22catch+up%22+OR+%22get+together%22+OR+%22still+on%22+OR+%22work+for+you%22+OR+%22works+for+you%22+OR+%22find+a+time%22+OR+%22find+time%22+OR+%22have+time%22+OR+%22some+time%22+OR+%22suit+you%22+OR+%22touch+base%22+OR+%22how+about%22+OR+%22what+about%22+OR+%22can+we+move%22+OR+%22could+we+move%22+OR+%22can+we+push%22+OR+%22could+we+push%22+OR+%22can+we+do%22+OR+%22could+we+do%22+OR+%22can+you+do%22%29&alt=json
      HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 5>


      GET /gmail/v1/users/me/messages?maxResults=500&q=in%3Asent+after%3A1803301200&alt=json
      HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 6>


      GET /gmail/v1/users/me/messages?maxResults=500&q=-in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial&alt=json
      HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 7>


      GET /gmail/v1/users/me/threads?maxResults=500&q=in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial&alt=json
      HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 8>


      GET /gmail/v1/users/me/drafts?maxResults=500&alt=json HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==--

      '
    headers:
      content-type:
      - multipart/mixed; boundary="===============0=="
    method: POST
    uri: http://127.0.0.1/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-0
        + 1>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json; charset=UTF-8\r\n\r\n{\"emailAddress\":
        \"robin@fernhill.example\", \"messagesTotal\": 9, \"historyId\": \"4711\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 2>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"sendAs\": [{\"sendAsEmail\": \"robin@fernhill.example\",
        \"displayName\": \"Robin Ashby\", \"signature\": \"<div>Robin Ashby<br>Fernhill
        Surveying</div>\", \"isPrimary\": true, \"isDefault\": true}, {\"sendAsEmail\":
        \"bookings@fernhill.example\", \"verificationStatus\": \"accepted\", \"signature\":
        \"Fernhill Bookings\"}]}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0 + 3>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json;
        charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a0013\", \"threadId\": \"1a0013\"},
        {\"id\": \"1a0011\", \"threadId\": \"1a0011\"}, {\"id\": \"1a000f\", \"threadId\":
        \"1a000f\"}, {\"id\": \"1a000d\", \"threadId\": \"1a000d\"}, {\"id\": \"1a000b\",
        \"threadId\": \"1a0009\"}, {\"id\": \"1a0007\", \"threadId\": \"1a0003\"},
        {\"id\": \"1a0005\", \"threadId\": \"1a0003\"}, {\"id\": \"1a0003\", \"threadId\":
        \"1a0003\"}]}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0 + 4>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json;
        charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a0013\", \"threadId\": \"1a0013\"},
        {\"id\": \"1a0011\", \"threadId\": \"1a0011\"}, {\"id\": \"1a000f\", \"threadId\":
        \"1a000f\"}, {\"id\": \"1a000d\", \"threadId\": \"1a000d\"}, {\"id\": \"1a000b\",
        \"threadId\": \"1a0009\"}]}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0 + 5>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json;
        charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a0009\", \"threadId\": \"1a0009\"}]}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 6>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a0009\",
        \"threadId\": \"1a0009\"}]}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0 + 7>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json;
        charset=UTF-8\r\n\r\n{\"threads\": [{\"id\": \"1a0013\", \"snippet\": \"Hi
        Robin, Are we still on for Tuesday, March 2 at 3:00 PM Central Time? Tobias\",
        \"historyId\": \"4711\"}, {\"id\": \"1a0011\", \"snippet\": \"Hi Robin, Can
        we meet on Friday, March 4 at 9:30 AM Central Time? Dara\", \"historyId\":
        \"4711\"}, {\"id\": \"1a000f\", \"snippet\": \"Hi Robin, Can we talk tomorrow
        at 10? Hana\", \"historyId\": \"4711\"}, {\"id\": \"1a000d\", \"snippet\":
        \"Hi Robin, Are you free for a call on Thursday, March 4 at 2:00 PM Central
        Time? Malik\", \"historyId\": \"4711\"}, {\"id\": \"1a0009\", \"snippet\":
        \"Hi Robin, Could we meet on Wednesday, March 3 at 11:00 AM Central Time to
        go over it? Ines\", \"historyId\": \"4711\"}, {\"id\": \"1a0003\", \"snippet\":
        \"Hi Robin, The revised plans are in the shared folder. The north boundary
        now follows the old fence line, and the drainage easement is drawn as the
        county asked. The contours near the pond still come f\", \"historyId\": \"4711\"}]}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 8>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '--===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 1>


      GET /gmail/v1/users/me/threads/1a0003?format=full&alt=json HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 2>


      GET /gmail/v1/users/me/threads/1a0009?format=full&alt=json HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 3>


      GET /gmail/v1/users/me/threads/1a000d?format=full&alt=json HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 4>


      GET /gmail/v1/users/me/threads/1a000f?format=full&alt=json HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 5>


      GET /gmail/v1/users/me/threads/1a0011?format=full&alt=json HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 6>


      GET /gmail/v1/users/me/threads/1a0013?format=full&alt=json HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==--

      '
    headers:
      content-type:
      - multipart/mixed; boundary="===============0=="
    method: POST
    uri: http://127.0.0.1/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-0
        + 1>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json; charset=UTF-8\r\n\r\n{\"id\":
        \"1a0003\", \"historyId\": \"4711\", \"messages\": [{\"id\": \"1a0003\", \"threadId\":
        \"1a0003\", \"labelIds\": [\"INBOX\"], \"snippet\": \"Hi Robin, The revised
        plans are in the shared folder. The north boundary now follows the old fence
        line, and the drainage easement is drawn as the county asked. The contours
        near the pond still come f\", \"internalDate\": \"1803798000000\", \"payload\":
        {\"mimeType\": \"text/plain\", \"filename\": \"\", \"headers\": [{\"name\":
        \"From\", \"value\": \"Priit Saar <priit@fernhill.example>\"}, {\"name\":
        \"To\", \"value\": \"Robin Ashby <robin@fernhill.example>\"}, {\"name\": \"Subject\",
        \"value\": \"Parcel 1 plans\"}, {\"name\": \"Date\", \"value\": \"Sun, 28
        Feb 2027 01:00:00 -0600\"}, {\"name\": \"Message-ID\", \"value\": \"<1a0002@mail.example>\"},
        {\"name\": \"Content-Type\", \"value\": \"text/plain; charset=\\\"utf-8\\\"\"},
        {\"name\": \"Content-Transfer-Encoding\", \"value\": \"quoted-printable\"},
        {\"name\": \"MIME-Version\", \"value\": \"1.0\"}], \"body\": {\"size\": 387,
        \"data\": \"SGkgUm9iaW4sDQoNClRoZSByZXZpc2VkIHBsYW5zIGFyZSBpbiB0aGUgc2hhcmVkIGZvbGRlci4gVGhlIG5vcnRoIGJvdW5kYXJ5IG5vdyBmb2xsb3dzIHRoZSBvbGQgZmVuY2UgbGluZSwgYW5kIHRoZSBkcmFpbmFnZQ0KZWFzZW1lbnQgaXMgZHJhd24gYXMgdGhlIGNvdW50eSBhc2tlZC4gVGhlIGNvbnRvdXJzIG5lYXIgdGhlIHBvbmQgc3RpbGwgY29tZSBmcm9tIGxhc3QgeWVhcidzIGZsaWdodCwgc28gdHJlYXQNCnRoZW0gYXMgcm91Z2ggdW50aWwgdGhlIG5ldyBkYXRhIGlzIHByb2Nlc3NlZC4NCg0KVGhlIGNsaWVudCBoYXMgcGFpZCB0aGUgc2Vjb25kIGludm9pY2UsIGFuZCB0aGUgdGl0bGUgY29tcGFueSBoYXMgd2hhdCBpdCBuZWVkcyBmcm9tIHVzLg0KDQpQcmlpdA0K\"}}},
        {\"id\": \"1a0005\", \"threadId\": \"1a0003\", \"labelIds\": [\"INBOX\"],
        \"snippet\": \"Hi Robin, The revised plans are in the shared folder. The north
        boundary now follows the old fence line, and the drainage easement is drawn
        as the county asked. The contours near the pond still come f\", \"internalDate\":
        \"1803834000000\", \"payload\": {\"mimeType\": \"text/plain\", \"filename\":
        \"\", \"headers\": [{\"name\": \"From\", \"value\": \"Priit Saar <priit@fernhill.example>\"},
        {\"name\": \"To\", \"value\": \"Robin Ashby <robin@fernhill.example>\"}, {\"name\":
        \"Subject\", \"value\": \"Parcel 1 plans\"}, {\"name\": \"Date\", \"value\":
        \"Sun, 28 Feb 2027 11:00:00 -0600\"}, {\"name\": \"Message-ID\", \"value\":
        \"<1a0004@mail.example>\"}, {\"name\": \"In-Reply-To\", \"value\": \"<1a0002@mail.example>\"},
        {\"name\": \"References\", \"value\": \"<1a0002@mail.example>\"}, {\"name\":
        \"Content-Type\", \"value\": \"text/plain; charset=\\\"utf-8\\\"\"}, {\"name\":
        \"Content-Transfer-Encoding\", \"value\": \"quoted-printable\"}, {\"name\":
        \"MIME-Version\", \"value\": \"1.0\"}], \"body\": {\"size\": 387, \"data\":
        \"SGkgUm9iaW4sDQoNClRoZSByZXZpc2VkIHBsYW5zIGFyZSBpbiB0aGUgc2hhcmVkIGZvbGRlci4gVGhlIG5vcnRoIGJvdW5kYXJ5IG5vdyBmb2xsb3dzIHRoZSBvbGQgZmVuY2UgbGluZSwgYW5kIHRoZSBkcmFpbmFnZQ0KZWFzZW1lbnQgaXMgZHJhd24gYXMgdGhlIGNvdW50eSBhc2tlZC4gVGhlIGNvbnRvdXJzIG5lYXIgdGhlIHBvbmQgc3RpbGwgY29tZSBmcm9tIGxhc3QgeWVhcidzIGZsaWdodCwgc28gdHJlYXQNCnRoZW0gYXMgcm91Z2ggdW50aWwgdGhlIG5ldyBkYXRhIGlzIHByb2Nlc3NlZC4NCg0KVGhlIGNsaWVudCBoYXMgcGFpZCB0aGUgc2Vjb25kIGludm9pY2UsIGFuZCB0aGUgdGl0bGUgY29tcGFueSBoYXMgd2hhdCBpdCBuZWVkcyBmcm9tIHVzLg0KDQpQcmlpdA0K\"}}},
        {\"id\": \"1a0007\", \"threadId\": \"1a0003\", \"labelIds\": [\"INBOX\"],
        \"snippet\": \"Hi Robin, The revised plans are in the shared folder. The north
        boundary now follows the old fence line, and the drainage easement is drawn
        as the county asked. The contours near the pond still come f\", \"internalDate\":
        \"1803870000000\", \"payload\": {\"mimeType\": \"text/plain\", \"filename\":
        \"\", \"headers\": [{\"name\": \"From\", \"value\": \"Priit Saar <priit@fernhill.example>\"},
        {\"name\": \"To\", \"value\": \"Robin Ashby <robin@fernhill.example>\"}, {\"name\":
        \"Subject\", \"value\": \"Parcel 1 plans\"}, {\"name\": \"Date\", \"value\":
        \"Sun, 28 Feb 2027 21:00:00 -0600\"}, {\"name\": \"Message-ID\", \"value\":
        \"<1a0006@mail.example>\"}, {\"name\": \"In-Reply-To\", \"value\": \"<1a0004@mail.example>\"},
        {\"name\": \"References\", \"value\": \"<1a0002@mail.example> <1a0004@mail.example>\"},
        {\"name\": \"Content-Type\", \"value\": \"text/plain; charset=\\\"utf-8\\\"\"},
        {\"name\": \"Content-Transfer-Encoding\", \"value\": \"quoted-printable\"},
        {\"name\": \"MIME-Version\", \"value\": \"1.0\"}], \"body\": {\"size\": 387,
        \"data\": \"SGkgUm9iaW4sDQoNClRoZSByZXZpc2VkIHBsYW5zIGFyZSBpbiB0aGUgc2hhcmVkIGZvbGRlci4gVGhlIG5vcnRoIGJvdW5kYXJ5IG5vdyBmb2xsb3dzIHRoZSBvbGQgZmVuY2UgbGluZSwgYW5kIHRoZSBkcmFpbmFnZQ0KZWFzZW1lbnQgaXMgZHJhd24gYXMgdGhlIGNvdW50eSBhc2tlZC4gVGhlIGNvbnRvdXJzIG5lYXIgdGhlIHBvbmQgc3RpbGwgY29tZSBmcm9tIGxhc3QgeWVhcidzIGZsaWdodCwgc28gdHJlYXQNCnRoZW0gYXMgcm91Z2ggdW50aWwgdGhlIG5ldyBkYXRhIGlzIHByb2Nlc3NlZC4NCg0KVGhlIGNsaWVudCBoYXMgcGFpZCB0aGUgc2Vjb25kIGludm9pY2UsIGFuZCB0aGUgdGl0bGUgY29tcGFueSBoYXMgd2hhdCBpdCBuZWVkcyBmcm9tIHVzLg0KDQpQcmlpdA0K\"}}}]}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 2>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"id\": \"1a0009\", \"historyId\":
        \"4711\", \"messages\": [{\"id\": \"1a0009\", \"threadId\": \"1a0009\", \"labelIds\":
        [\"SENT\"], \"snippet\": \"The quote is attached.\", \"internalDate\": \"1803646800000\",
        \"payload\": {\"mimeType\": \"text/plain\", \"filename\": \"\", \"headers\":
        [{\"name\": \"From\", \"value\": \"robin@fernhill.example\"}, {\"name\": \"To\",
        \"value\": \"ines@kestrel.example\"}, {\"name\": \"Subject\", \"value\": \"Boundary
        survey\"}, {\"name\": \"Date\", \"value\": \"Fri, 26 Feb 2027 07:00:00 -0600\"},
        {\"name\": \"Message-ID\", \"value\": \"<1a0008@mail.example>\"}, {\"name\":
        \"Content-Type\", \"value\": \"text/plain; charset=\\\"utf-8\\\"\"}, {\"name\":
        \"Content-Transfer-Encoding\", \"value\": \"7bit\"}, {\"name\": \"MIME-Version\",
        \"value\": \"1.0\"}], \"body\": {\"size\": 24, \"data\": \"VGhlIHF1b3RlIGlzIGF0dGFjaGVkLg0K\"}}},
        {\"id\": \"1a000b\", \"threadId\": \"1a0009\", \"labelIds\": [\"INBOX\"],
        \"snippet\": \"Hi Robin, Could we meet on Wednesday, March 3 at 11:00 AM Central
        Time to go over it? Ines\", \"internalDate\": \"1803902400000\", \"payload\":
        {\"mimeType\": \"text/plain\", \"filename\": \"\", \"headers\": [{\"name\":
        \"From\", \"value\": \"Ines Varga <ines@kestrel.example>\"}, {\"name\": \"To\",
        \"value\": \"Robin Ashby <robin@fernhill.example>\"}, {\"name\": \"Subject\",
        \"value\": \"Re: Boundary survey\"}, {\"name\": \"Date\", \"value\": \"Mon,
        01 Mar 2027 06:00:00 -0600\"}, {\"name\": \"Message-ID\", \"value\": \"<1a000a@mail.example>\"},
        {\"name\": \"In-Reply-To\", \"value\": \"<1a0008@mail.example>\"}, {\"name\":
        \"References\", \"value\": \"<1a0008@mail.example>\"}, {\"name\": \"Cc\",
        \"value\": \"Zo\xEB Brandt <zoe@kestrel.example>, bookings@fernhill.example\"},
        {\"name\": \"Content-Type\", \"value\": \"text/plain; charset=\\\"utf-8\\\"\"},
        {\"name\": \"Content-Transfer-Encoding\", \"value\": \"7bit\"}, {\"name\":
        \"MIME-Version\", \"value\": \"1.0\"}], \"body\": {\"size\": 98, \"data\":
        \"SGkgUm9iaW4sDQoNCkNvdWxkIHdlIG1lZXQgb24gV2VkbmVzZGF5LCBNYXJjaCAzIGF0IDExOjAwIEFNIENlbnRyYWwgVGltZSB0byBnbyBvdmVyIGl0Pw0KDQpJbmVzDQo=\"}}}]}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 3>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"id\": \"1a000d\", \"historyId\":
        \"4711\", \"messages\": [{\"id\": \"1a000d\", \"threadId\": \"1a000d\", \"labelIds\":
        [\"INBOX\"], \"snippet\": \"Hi Robin, Are you free for a call on Thursday,
        March 4 at 2:00 PM Central Time? Malik\", \"internalDate\": \"1803902400000\",
        \"payload\": {\"mimeType\": \"text/plain\", \"filename\": \"\", \"headers\":
        [{\"name\": \"From\", \"value\": \"Malik Oduya <malik@quarrylane.example>\"},
        {\"name\": \"To\", \"value\": \"Robin Ashby <robin@fernhill.example>\"}, {\"name\":
        \"Subject\", \"value\": \"Easement call\"}, {\"name\": \"Date\", \"value\":
        \"Mon, 01 Mar 2027 06:00:00 -0600\"}, {\"name\": \"Message-ID\", \"value\":
        \"<1a000c@mail.example>\"}, {\"name\": \"Content-Type\", \"value\": \"text/plain;
        charset=\\\"utf-8\\\"\"}, {\"name\": \"Content-Transfer-Encoding\", \"value\":
        \"7bit\"}, {\"name\": \"MIME-Version\", \"value\": \"1.0\"}], \"body\": {\"size\":
        93, \"data\": \"SGkgUm9iaW4sDQoNCkFyZSB5b3UgZnJlZSBmb3IgYSBjYWxsIG9uIFRodXJzZGF5LCBNYXJjaCA0IGF0IDI6MDAgUE0gQ2VudHJhbCBUaW1lPw0KDQpNYWxpaw0K\"}}}]}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 4>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"id\": \"1a000f\", \"historyId\":
        \"4711\", \"messages\": [{\"id\": \"1a000f\", \"threadId\": \"1a000f\", \"labelIds\":
        [\"INBOX\"], \"snippet\": \"Hi Robin, Can we talk tomorrow at 10? Hana\",
        \"internalDate\": \"1803902400000\", \"payload\": {\"mimeType\": \"text/plain\",
        \"filename\": \"\", \"headers\": [{\"name\": \"From\", \"value\": \"Hana Kovac
        <hana@millrace.example>\"}, {\"name\": \"To\", \"value\": \"bookings@fernhill.example\"},
        {\"name\": \"Subject\", \"value\": \"Flood map\"}, {\"name\": \"Date\", \"value\":
        \"Mon, 01 Mar 2027 06:00:00 -0600\"}, {\"name\": \"Message-ID\", \"value\":
        \"<1a000e@mail.example>\"}, {\"name\": \"Reply-To\", \"value\": \"Hana Kovac
        <h.kovac@millrace.example>\"}, {\"name\": \"Content-Type\", \"value\": \"text/plain;
        charset=\\\"utf-8\\\"\"}, {\"name\": \"Content-Transfer-Encoding\", \"value\":
        \"7bit\"}, {\"name\": \"MIME-Version\", \"value\": \"1.0\"}], \"body\": {\"size\":
        50, \"data\": \"SGkgUm9iaW4sDQoNCkNhbiB3ZSB0YWxrIHRvbW9ycm93IGF0IDEwPw0KDQpIYW5hDQo=\"}}}]}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 5>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"id\": \"1a0011\", \"historyId\":
        \"4711\", \"messages\": [{\"id\": \"1a0011\", \"threadId\": \"1a0011\", \"labelIds\":
        [\"INBOX\"], \"snippet\": \"Hi Robin, Can we meet on Friday, March 4 at 9:30
        AM Central Time? Dara\", \"internalDate\": \"1803902400000\", \"payload\":
        {\"mimeType\": \"text/plain\", \"filename\": \"\", \"headers\": [{\"name\":
        \"From\", \"value\": \"Dara Quill <dara@stonecrop.example>\"}, {\"name\":
        \"To\", \"value\": \"Robin Ashby <robin@fernhill.example>\"}, {\"name\": \"Subject\",
        \"value\": \"Site plan\"}, {\"name\": \"Date\", \"value\": \"Mon, 01 Mar 2027
        06:00:00 -0600\"}, {\"name\": \"Message-ID\", \"value\": \"<1a0010@mail.example>\"},
        {\"name\": \"Content-Type\", \"value\": \"text/plain; charset=\\\"utf-8\\\"\"},
        {\"name\": \"Content-Transfer-Encoding\", \"value\": \"7bit\"}, {\"name\":
        \"MIME-Version\", \"value\": \"1.0\"}], \"body\": {\"size\": 78, \"data\":
        \"SGkgUm9iaW4sDQoNCkNhbiB3ZSBtZWV0IG9uIEZyaWRheSwgTWFyY2ggNCBhdCA5OjMwIEFNIENlbnRyYWwgVGltZT8NCg0KRGFyYQ0K\"}}}]}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 6>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"id\": \"1a0013\", \"historyId\":
        \"4711\", \"messages\": [{\"id\": \"1a0013\", \"threadId\": \"1a0013\", \"labelIds\":
        [\"INBOX\"], \"snippet\": \"Hi Robin, Are we still on for Tuesday, March 2
        at 3:00 PM Central Time? Tobias\", \"internalDate\": \"1803902400000\", \"payload\":
        {\"mimeType\": \"text/plain\", \"filename\": \"\", \"headers\": [{\"name\":
        \"From\", \"value\": \"Tobias Renn <tobias@larchwood.example>\"}, {\"name\":
        \"To\", \"value\": \"Robin Ashby <robin@fernhill.example>\"}, {\"name\": \"Subject\",
        \"value\": \"Walkthrough\"}, {\"name\": \"Date\", \"value\": \"Mon, 01 Mar
        2027 06:00:00 -0600\"}, {\"name\": \"Message-ID\", \"value\": \"<1a0012@mail.example>\"},
        {\"name\": \"Content-Type\", \"value\": \"text/plain; charset=\\\"utf-8\\\"\"},
        {\"name\": \"Content-Transfer-Encoding\", \"value\": \"7bit\"}, {\"name\":
        \"MIME-Version\", \"value\": \"1.0\"}], \"body\": {\"size\": 86, \"data\":
        \"SGkgUm9iaW4sDQoNCkFyZSB3ZSBzdGlsbCBvbiBmb3IgVHVlc2RheSwgTWFyY2ggMiBhdCAzOjAwIFBNIENlbnRyYWwgVGltZT8NCg0KVG9iaWFzDQo=\"}}}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '{"timeMin": "2027-03-01T06:00:00Z", "timeMax": "2027-03-13T06:00:00Z",
      "items": [{"id": "primary"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/calendar/v3/freeBusy?alt=json
  response:
    body:
      string: '{"kind": "calendar#freeBusy", "calendars": {"primary": {"busy": [{"start":
        "2027-03-02T21:00:00Z", "end": "2027-03-02T22:00:00Z"}, {"start": "2027-03-04T20:00:00Z",
        "end": "2027-03-04T21:00:00Z"}]}}}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/calendar/v3/calendars/primary/events?singleEvents=true&maxResults=2500&timeMin=2027-03-01T06%3A00%3A00Z&timeMax=2027-03-13T06%3A00%3A00Z&alt=json
  response:
    body:
      string: '{"timeZone": "America/Chicago", "items": [{"kind": "calendar#event",
        "id": "1a0000", "iCalUID": "1a0000@google.com", "status": "confirmed", "summary":
        "Dentist", "start": {"dateTime": "2027-03-04T14:00:00-06:00"}, "end": {"dateTime":
        "2027-03-04T15:00:00-06:00"}}, {"kind": "calendar#event", "id": "1a0001",
        "iCalUID": "1a0001@google.com", "status": "confirmed", "summary": "Walkthrough",
        "start": {"dateTime": "2027-03-02T15:00:00-06:00"}, "end": {"dateTime": "2027-03-02T16:00:00-06:00"},
        "organizer": {"email": "tobias@larchwood.example"}, "attendees": [{"email":
        "tobias@larchwood.example", "responseStatus": "accepted"}, {"email": "robin@fernhill.example",
        "self": true, "responseStatus": "accepted"}]}]}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: '--===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 1>


      POST /gmail/v1/users/me/drafts?alt=json HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1

      content-length: 1922


      {"message": {"threadId": "1a000f", "raw": "RnJvbTogUm9iaW4gQXNoYnkgPGJvb2tpbmdzQGZlcm5oaWxsLmV4YW1wbGU-DQpUbzogSGFuYSBLb3ZhYyA8aC5rb3ZhY0BtaWxscmFjZS5leGFtcGxlPg0KU3ViamVjdDogUmU6IEZsb29kIG1hcA0KRGF0ZTogTW9uLCAwMSBNYXIgMjAyNyAwNzowMDowMCAtMDYwMA0KSW4tUmVwbHktVG86IDwxYTAwMGVAbWFpbC5leGFtcGxlPg0KUmVmZXJlbmNlczogPDFhMDAwZUBtYWlsLmV4YW1wbGU-DQpNSU1FLVZlcnNpb246IDEuMA0KQ29udGVudC1UeXBlOiBtdWx0aXBhcnQvYWx0ZXJuYXRpdmU7IGJvdW5kYXJ5PSI9PT09PT09PT09PT09PT0wNjk4OTUxMzMwOTc3NDkwNTM3PT0iDQoNCi0tPT09PT09PT09PT09PT09MDY5ODk1MTMzMDk3NzQ5MDUzNz09DQpDb250ZW50LVR5cGU6IHRleHQvcGxhaW47IGNoYXJzZXQ9InV0Zi04Ig0KQ29udGVudC1UcmFuc2Zlci1FbmNvZGluZzogcXVvdGVkLXByaW50YWJsZQ0KDQpIaSBIYW5hLA0KDQpUdWVzZGF5LCBNYXJjaCAyIGF0IDEwOjAwIEFNIENlbnRyYWwgVGltZSB3b3JrcyBmb3IgbWUuDQoNCkZlcm5oaWxsIEJvb2tpbmdzDQoNCk9uIE1vbmRheSwgTWFyY2ggMSwgMjAyNyBhdCA2OjAwIEFNIEhhbmEgS292YWMgPGhhbmFAbWlsbHJhY2UuZXhhbXBsZT4gd3JvdGU6DQo-IEhpIFJvYmluLA0KPg0KPiBDYW4gd2UgdGFsayB0b21vcnJvdyBhdCAxMD8NCj4NCj4gSGFuYQ0KDQotLT09PT09PT09PT09PT09PTA2OTg5NTEzMzA5Nzc0OTA1Mzc9PQ0KQ29udGVudC1UeXBlOiB0ZXh0L2h0bWw7IGNoYXJzZXQ9InV0Zi04Ig0KQ29udGVudC1UcmFuc2Zlci1FbmNvZGluZzogcXVvdGVkLXByaW50YWJsZQ0KTUlNRS1WZXJzaW9uOiAxLjANCg0KPGRpdiBkaXI9M0QibHRyIj4NCjxwPkhpIEhhbmEsPC9wPg0KPHA-VHVlc2RheSwgTWFyY2ggMiBhdCAxMDowMCBBTSBDZW50cmFsIFRpbWUgd29ya3MgZm9yIG1lLjwvcD4NCjxkaXYgY2xhc3M9M0QiZ21haWxfc2lnbmF0dXJlIj5GZXJuaGlsbCBCb29raW5nczwvZGl2Pg0KPC9kaXY-DQo8YnI-DQo8ZGl2IGNsYXNzPTNEImdtYWlsX3F1b3RlIj4NCjxkaXYgY2xhc3M9M0QiZ21haWxfYXR0ciI-T24gTW9uZGF5LCBNYXJjaCAxLCAyMDI3IGF0IDY6MDAgQU0gSGFuYSBLb3ZhYyAmbHQ7PQ0KaGFuYUBtaWxscmFjZS5leGFtcGxlJmd0OyB3cm90ZTo8L2Rpdj4NCjxibG9ja3F1b3RlIGNsYXNzPTNEImdtYWlsX3F1b3RlIiBzdHlsZT0zRCJtYXJnaW46MCAwIDAgLjhleDtib3JkZXItbGVmdDoxcHggPQ0Kc29saWQgI2NjYztwYWRkaW5nLWxlZnQ6MWV4Ij4NCkhpIFJvYmluLDxicj4NCjxicj4NCkNhbiB3ZSB0YWxrIHRvbW9ycm93IGF0IDEwPzxicj4NCjxicj4NCkhhbmE8YnI-DQo8L2Jsb2NrcXVvdGU-DQo8L2Rpdj4NCg0KLS09PT09PT09PT09PT09PT0wNjk4OTUxMzMwOTc3NDkwNTM3PT0tLQ0K"}}

      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 2>


      POST /gmail/v1/users/me/drafts?alt=json HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1

      content-length: 2170


      {"message": {"threadId": "1a0013", "raw": "RnJvbTogUm9iaW4gQXNoYnkgPHJvYmluQGZlcm5oaWxsLmV4YW1wbGU-DQpUbzogVG9iaWFzIFJlbm4gPHRvYmlhc0BsYXJjaHdvb2QuZXhhbXBsZT4NClN1YmplY3Q6IFJlOiBXYWxrdGhyb3VnaA0KRGF0ZTogTW9uLCAwMSBNYXIgMjAyNyAwNzowMDowMCAtMDYwMA0KSW4tUmVwbHktVG86IDwxYTAwMTJAbWFpbC5leGFtcGxlPg0KUmVmZXJlbmNlczogPDFhMDAxMkBtYWlsLmV4YW1wbGU-DQpNSU1FLVZlcnNpb246IDEuMA0KQ29udGVudC1UeXBlOiBtdWx0aXBhcnQvYWx0ZXJuYXRpdmU7IGJvdW5kYXJ5PSI9PT09PT09PT09PT09PT00NTA5MTE2MjUzMDY1Mjg4OTg0PT0iDQoNCi0tPT09PT09PT09PT09PT09NDUwOTExNjI1MzA2NTI4ODk4ND09DQpDb250ZW50LVR5cGU6IHRleHQvcGxhaW47IGNoYXJzZXQ9InV0Zi04Ig0KQ29udGVudC1UcmFuc2Zlci1FbmNvZGluZzogcXVvdGVkLXByaW50YWJsZQ0KDQpIaSBUb2JpYXMsDQoNClllcywgVHVlc2RheSwgTWFyY2ggMiBhdCAzOjAwIFBNIENlbnRyYWwgVGltZSBzdGlsbCB3b3JrcyBmb3IgbWUuIFNlZSB5b3UgdGhlPQ0Kbi4NCg0KUm9iaW4gQXNoYnkNCkZlcm5oaWxsIFN1cnZleWluZw0KDQpPbiBNb25kYXksIE1hcmNoIDEsIDIwMjcgYXQgNjowMCBBTSBUb2JpYXMgUmVubiA8dG9iaWFzQGxhcmNod29vZC5leGFtcGxlPiB3cj0NCm90ZToNCj4gSGkgUm9iaW4sDQo-DQo-IEFyZSB3ZSBzdGlsbCBvbiBmb3IgVHVlc2RheSwgTWFyY2ggMiBhdCAzOjAwIFBNIENlbnRyYWwgVGltZT8NCj4NCj4gVG9iaWFzDQoNCi0tPT09PT09PT09PT09PT09NDUwOTExNjI1MzA2NTI4ODk4ND09DQpDb250ZW50LVR5cGU6IHRleHQvaHRtbDsgY2hhcnNldD0idXRmLTgiDQpDb250ZW50LVRyYW5zZmVyLUVuY29kaW5nOiBxdW90ZWQtcHJpbnRhYmxlDQpNSU1FLVZlcnNpb246IDEuMA0KDQo8ZGl2IGRpcj0zRCJsdHIiPg0KPHA-SGkgVG9iaWFzLDwvcD4NCjxwPlllcywgVHVlc2RheSwgTWFyY2ggMiBhdCAzOjAwIFBNIENlbnRyYWwgVGltZSBzdGlsbCB3b3JrcyBmb3IgbWUuIFNlZSB5b3UgPQ0KdGhlbi48L3A-DQo8ZGl2IGNsYXNzPTNEImdtYWlsX3NpZ25hdHVyZSI-PGRpdj5Sb2JpbiBBc2hieTxicj5GZXJuaGlsbCBTdXJ2ZXlpbmc8L2Rpdj48Lz0NCmRpdj4NCjwvZGl2Pg0KPGJyPg0KPGRpdiBjbGFzcz0zRCJnbWFpbF9xdW90ZSI-DQo8ZGl2IGNsYXNzPTNEImdtYWlsX2F0dHIiPk9uIE1vbmRheSwgTWFyY2ggMSwgMjAyNyBhdCA2OjAwIEFNIFRvYmlhcyBSZW5uICZsdD0NCjt0b2JpYXNAbGFyY2h3b29kLmV4YW1wbGUmZ3Q7IHdyb3RlOjwvZGl2Pg0KPGJsb2NrcXVvdGUgY2xhc3M9M0QiZ21haWxfcXVvdGUiIHN0eWxlPTNEIm1hcmdpbjowIDAgMCAuOGV4O2JvcmRlci1sZWZ0OjFweCA9DQpzb2xpZCAjY2NjO3BhZGRpbmctbGVmdDoxZXgiPg0KSGkgUm9iaW4sPGJyPg0KPGJyPg0KQXJlIHdlIHN0aWxsIG9uIGZvciBUdWVzZGF5LCBNYXJjaCAyIGF0IDM6MDAgUE0gQ2VudHJhbCBUaW1lPzxicj4NCjxicj4NClRvYmlhczxicj4NCjwvYmxvY2txdW90ZT4NCjwvZGl2Pg0KDQotLT09PT09PT09PT09PT09PTQ1MDkxMTYyNTMwNjUyODg5ODQ9PS0tDQo="}}

      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 3>


      POST /gmail/v1/users/me/drafts?alt=json HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1

      content-length: 2326


      {"message": {"threadId": "1a0009", "raw": "RnJvbTogUm9iaW4gQXNoYnkgPHJvYmluQGZlcm5oaWxsLmV4YW1wbGU-DQpUbzogSW5lcyBWYXJnYSA8aW5lc0BrZXN0cmVsLmV4YW1wbGU-DQpDYzogPT91dGYtOD9xP1pvPUMzPUFCPz0gQnJhbmR0IDx6b2VAa2VzdHJlbC5leGFtcGxlPg0KU3ViamVjdDogUmU6IEJvdW5kYXJ5IHN1cnZleQ0KRGF0ZTogTW9uLCAwMSBNYXIgMjAyNyAwNzowMDowMCAtMDYwMA0KSW4tUmVwbHktVG86IDwxYTAwMGFAbWFpbC5leGFtcGxlPg0KUmVmZXJlbmNlczogPDFhMDAwOEBtYWlsLmV4YW1wbGU-IDwxYTAwMGFAbWFpbC5leGFtcGxlPg0KTUlNRS1WZXJzaW9uOiAxLjANCkNvbnRlbnQtVHlwZTogbXVsdGlwYXJ0L2FsdGVybmF0aXZlOyBib3VuZGFyeT0iPT09PT09PT09PT09PT09OTEyNTU5NTU1NjY3MDgzMDQ3MD09Ig0KDQotLT09PT09PT09PT09PT09PTkxMjU1OTU1NTY2NzA4MzA0NzA9PQ0KQ29udGVudC1UeXBlOiB0ZXh0L3BsYWluOyBjaGFyc2V0PSJ1dGYtOCINCkNvbnRlbnQtVHJhbnNmZXItRW5jb2Rpbmc6IHF1b3RlZC1wcmludGFibGUNCg0KSGkgSW5lcywNCg0KWWVzLCBXZWRuZXNkYXksIE1hcmNoIDMgYXQgMTE6MDAgQU0gQ2VudHJhbCBUaW1lIHdvcmtzIGZvciBtZS4gRmVlbCBmcmVlIHRvIHM9DQplbmQgYW4gaW52aXRhdGlvbi4NCg0KUm9iaW4gQXNoYnkNCkZlcm5oaWxsIFN1cnZleWluZw0KDQpPbiBNb25kYXksIE1hcmNoIDEsIDIwMjcgYXQgNjowMCBBTSBJbmVzIFZhcmdhIDxpbmVzQGtlc3RyZWwuZXhhbXBsZT4gd3JvdGU6DQo-IEhpIFJvYmluLA0KPg0KPiBDb3VsZCB3ZSBtZWV0IG9uIFdlZG5lc2RheSwgTWFyY2ggMyBhdCAxMTowMCBBTSBDZW50cmFsIFRpbWUgdG8gZ28gb3ZlciBpdD8NCj4NCj4gSW5lcw0KDQotLT09PT09PT09PT09PT09PTkxMjU1OTU1NTY2NzA4MzA0NzA9PQ0KQ29udGVudC1UeXBlOiB0ZXh0L2h0bWw7IGNoYXJzZXQ9InV0Zi04Ig0KQ29udGVudC1UcmFuc2Zlci1FbmNvZGluZzogcXVvdGVkLXByaW50YWJsZQ0KTUlNRS1WZXJzaW9uOiAxLjANCg0KPGRpdiBkaXI9M0QibHRyIj4NCjxwPkhpIEluZXMsPC9wPg0KPHA-WWVzLCBXZWRuZXNkYXksIE1hcmNoIDMgYXQgMTE6MDAgQU0gQ2VudHJhbCBUaW1lIHdvcmtzIGZvciBtZS4gRmVlbCBmcmVlIHQ9DQpvIHNlbmQgYW4gaW52aXRhdGlvbi48L3A-DQo8ZGl2IGNsYXNzPTNEImdtYWlsX3NpZ25hdHVyZSI-PGRpdj5Sb2JpbiBBc2hieTxicj5GZXJuaGlsbCBTdXJ2ZXlpbmc8L2Rpdj48Lz0NCmRpdj4NCjwvZGl2Pg0KPGJyPg0KPGRpdiBjbGFzcz0zRCJnbWFpbF9xdW90ZSI-DQo8ZGl2IGNsYXNzPTNEImdtYWlsX2F0dHIiPk9uIE1vbmRheSwgTWFyY2ggMSwgMjAyNyBhdCA2OjAwIEFNIEluZXMgVmFyZ2EgJmx0Oz0NCmluZXNAa2VzdHJlbC5leGFtcGxlJmd0OyB3cm90ZTo8L2Rpdj4NCjxibG9ja3F1b3RlIGNsYXNzPTNEImdtYWlsX3F1b3RlIiBzdHlsZT0zRCJtYXJnaW46MCAwIDAgLjhleDtib3JkZXItbGVmdDoxcHggPQ0Kc29saWQgI2NjYztwYWRkaW5nLWxlZnQ6MWV4Ij4NCkhpIFJvYmluLDxicj4NCjxicj4NCkNvdWxkIHdlIG1lZXQgb24gV2VkbmVzZGF5LCBNYXJjaCAzIGF0IDExOjAwIEFNIENlbnRyYWwgVGltZSB0byBnbyBvdmVyIGl0PzxiPQ0Kcj4NCjxicj4NCkluZXM8YnI-DQo8L2Jsb2NrcXVvdGU-DQo8L2Rpdj4NCg0KLS09PT09PT09PT09PT09PT05MTI1NTk1NTU2NjcwODMwNDcwPT0tLQ0K"}}

      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 4>


      POST /gmail/v1/users/me/drafts?alt=json HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1

      content-length: 2166


      {"message": {"threadId": "1a0011", "raw": "RnJvbTogUm9iaW4gQXNoYnkgPHJvYmluQGZlcm5oaWxsLmV4YW1wbGU-DQpUbzogRGFyYSBRdWlsbCA8ZGFyYUBzdG9uZWNyb3AuZXhhbXBsZT4NClN1YmplY3Q6IFJlOiBTaXRlIHBsYW4NCkRhdGU6IE1vbiwgMDEgTWFyIDIwMjcgMDc6MDA6MDAgLTA2MDANCkluLVJlcGx5LVRvOiA8MWEwMDEwQG1haWwuZXhhbXBsZT4NClJlZmVyZW5jZXM6IDwxYTAwMTBAbWFpbC5leGFtcGxlPg0KTUlNRS1WZXJzaW9uOiAxLjANCkNvbnRlbnQtVHlwZTogbXVsdGlwYXJ0L2FsdGVybmF0aXZlOyBib3VuZGFyeT0iPT09PT09PT09PT09PT09NTM5Njg3ODE1MzcyMzg1OTE3Mj09Ig0KDQotLT09PT09PT09PT09PT09PTUzOTY4NzgxNTM3MjM4NTkxNzI9PQ0KQ29udGVudC1UeXBlOiB0ZXh0L3BsYWluOyBjaGFyc2V0PSJ1dGYtOCINCkNvbnRlbnQtVHJhbnNmZXItRW5jb2Rpbmc6IHF1b3RlZC1wcmludGFibGUNCg0KSGkgRGFyYSwNCg0KRGlkIHlvdSBtZWFuIFRodXJzZGF5LCBNYXJjaCA0IG9yIEZyaWRheSwgTWFyY2ggNT8gSSBjYW4gZG8gOTozMCBBTSBDZW50cmFsIFQ9DQppbWUgb24gZWl0aGVyIGRheS4NCg0KUm9iaW4gQXNoYnkNCkZlcm5oaWxsIFN1cnZleWluZw0KDQpPbiBNb25kYXksIE1hcmNoIDEsIDIwMjcgYXQgNjowMCBBTSBEYXJhIFF1aWxsIDxkYXJhQHN0b25lY3JvcC5leGFtcGxlPiB3cm90ZToNCj4gSGkgUm9iaW4sDQo-DQo-IENhbiB3ZSBtZWV0IG9uIEZyaWRheSwgTWFyY2ggNCBhdCA5OjMwIEFNIENlbnRyYWwgVGltZT8NCj4NCj4gRGFyYQ0KDQotLT09PT09PT09PT09PT09PTUzOTY4NzgxNTM3MjM4NTkxNzI9PQ0KQ29udGVudC1UeXBlOiB0ZXh0L2h0bWw7IGNoYXJzZXQ9InV0Zi04Ig0KQ29udGVudC1UcmFuc2Zlci1FbmNvZGluZzogcXVvdGVkLXByaW50YWJsZQ0KTUlNRS1WZXJzaW9uOiAxLjANCg0KPGRpdiBkaXI9M0QibHRyIj4NCjxwPkhpIERhcmEsPC9wPg0KPHA-RGlkIHlvdSBtZWFuIFRodXJzZGF5LCBNYXJjaCA0IG9yIEZyaWRheSwgTWFyY2ggNT8gSSBjYW4gZG8gOTozMCBBTSBDZW50cmE9DQpsIFRpbWUgb24gZWl0aGVyIGRheS48L3A-DQo8ZGl2IGNsYXNzPTNEImdtYWlsX3NpZ25hdHVyZSI-PGRpdj5Sb2JpbiBBc2hieTxicj5GZXJuaGlsbCBTdXJ2ZXlpbmc8L2Rpdj48Lz0NCmRpdj4NCjwvZGl2Pg0KPGJyPg0KPGRpdiBjbGFzcz0zRCJnbWFpbF9xdW90ZSI-DQo8ZGl2IGNsYXNzPTNEImdtYWlsX2F0dHIiPk9uIE1vbmRheSwgTWFyY2ggMSwgMjAyNyBhdCA2OjAwIEFNIERhcmEgUXVpbGwgJmx0Oz0NCmRhcmFAc3RvbmVjcm9wLmV4YW1wbGUmZ3Q7IHdyb3RlOjwvZGl2Pg0KPGJsb2NrcXVvdGUgY2xhc3M9M0QiZ21haWxfcXVvdGUiIHN0eWxlPTNEIm1hcmdpbjowIDAgMCAuOGV4O2JvcmRlci1sZWZ0OjFweCA9DQpzb2xpZCAjY2NjO3BhZGRpbmctbGVmdDoxZXgiPg0KSGkgUm9iaW4sPGJyPg0KPGJyPg0KQ2FuIHdlIG1lZXQgb24gRnJpZGF5LCBNYXJjaCA0IGF0IDk6MzAgQU0gQ2VudHJhbCBUaW1lPzxicj4NCjxicj4NCkRhcmE8YnI-DQo8L2Jsb2NrcXVvdGU-DQo8L2Rpdj4NCg0KLS09PT09PT09PT09PT09PT01Mzk2ODc4MTUzNzIzODU5MTcyPT0tLQ0K"}}

      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 5>


      POST /gmail/v1/users/me/drafts?alt=json HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1

      content-length: 2518


      {"message": {"threadId": "1a000d", "raw": "RnJvbTogUm9iaW4gQXNoYnkgPHJvYmluQGZlcm5oaWxsLmV4YW1wbGU-DQpUbzogTWFsaWsgT2R1eWEgPG1hbGlrQHF1YXJyeWxhbmUuZXhhbXBsZT4NClN1YmplY3Q6IFJlOiBFYXNlbWVudCBjYWxsDQpEYXRlOiBNb24sIDAxIE1hciAyMDI3IDA3OjAwOjAwIC0wNjAwDQpJbi1SZXBseS1UbzogPDFhMDAwY0BtYWlsLmV4YW1wbGU-DQpSZWZlcmVuY2VzOiA8MWEwMDBjQG1haWwuZXhhbXBsZT4NCk1JTUUtVmVyc2lvbjogMS4wDQpDb250ZW50LVR5cGU6IG11bHRpcGFydC9hbHRlcm5hdGl2ZTsgYm91bmRhcnk9Ij09PT09PT09PT09PT09PTg3MjE5MDQ0OTk4NjI2NDg0NjU9PSINCg0KLS09PT09PT09PT09PT09PT04NzIxOTA0NDk5ODYyNjQ4NDY1PT0NCkNvbnRlbnQtVHlwZTogdGV4dC9wbGFpbjsgY2hhcnNldD0idXRmLTgiDQpDb250ZW50LVRyYW5zZmVyLUVuY29kaW5nOiBxdW90ZWQtcHJpbnRhYmxlDQoNCkhpIE1hbGlrLA0KDQpUaGF0IHRpbWUgZG9lc24ndCB3b3JrIGZvciBtZSwgc29ycnkuIFdvdWxkIG9uZSBvZiB0aGVzZSBzdWl0IHlvdT8gQWxsIGFyZSBDZT0NCm50cmFsIFRpbWUuDQoNCi0gV2VkbmVzZGF5LCBNYXJjaCAzIGF0IDI6MDAgUE0NCi0gVGh1cnNkYXksIE1hcmNoIDQgYXQgMTowMCBQTQ0KLSBGcmlkYXksIE1hcmNoIDUgYXQgMjowMCBQTQ0KDQpSb2JpbiBBc2hieQ0KRmVybmhpbGwgU3VydmV5aW5nDQoNCk9uIE1vbmRheSwgTWFyY2ggMSwgMjAyNyBhdCA2OjAwIEFNIE1hbGlrIE9kdXlhIDxtYWxpa0BxdWFycnlsYW5lLmV4YW1wbGU-IHdyPQ0Kb3RlOg0KPiBIaSBSb2JpbiwNCj4NCj4gQXJlIHlvdSBmcmVlIGZvciBhIGNhbGwgb24gVGh1cnNkYXksIE1hcmNoIDQgYXQgMjowMCBQTSBDZW50cmFsIFRpbWU_DQo-DQo-IE1hbGlrDQoNCi0tPT09PT09PT09PT09PT09ODcyMTkwNDQ5OTg2MjY0ODQ2NT09DQpDb250ZW50LVR5cGU6IHRleHQvaHRtbDsgY2hhcnNldD0idXRmLTgiDQpDb250ZW50LVRyYW5zZmVyLUVuY29kaW5nOiBxdW90ZWQtcHJpbnRhYmxlDQpNSU1FLVZlcnNpb246IDEuMA0KDQo8ZGl2IGRpcj0zRCJsdHIiPg0KPHA-SGkgTWFsaWssPC9wPg0KPHA-VGhhdCB0aW1lIGRvZXNuJiMzOTt0IHdvcmsgZm9yIG1lLCBzb3JyeS4gV291bGQgb25lIG9mIHRoZXNlIHN1aXQgeW91PyBBbGw9DQogYXJlIENlbnRyYWwgVGltZS48L3A-DQo8dWw-DQo8bGk-V2VkbmVzZGF5LCBNYXJjaCAzIGF0IDI6MDAgUE08L2xpPg0KPGxpPlRodXJzZGF5LCBNYXJjaCA0IGF0IDE6MDAgUE08L2xpPg0KPGxpPkZyaWRheSwgTWFyY2ggNSBhdCAyOjAwIFBNPC9saT4NCjwvdWw-DQo8ZGl2IGNsYXNzPTNEImdtYWlsX3NpZ25hdHVyZSI-PGRpdj5Sb2JpbiBBc2hieTxicj5GZXJuaGlsbCBTdXJ2ZXlpbmc8L2Rpdj48Lz0NCmRpdj4NCjwvZGl2Pg0KPGJyPg0KPGRpdiBjbGFzcz0zRCJnbWFpbF9xdW90ZSI-DQo8ZGl2IGNsYXNzPTNEImdtYWlsX2F0dHIiPk9uIE1vbmRheSwgTWFyY2ggMSwgMjAyNyBhdCA2OjAwIEFNIE1hbGlrIE9kdXlhICZsdD0NCjttYWxpa0BxdWFycnlsYW5lLmV4YW1wbGUmZ3Q7IHdyb3RlOjwvZGl2Pg0KPGJsb2NrcXVvdGUgY2xhc3M9M0QiZ21haWxfcXVvdGUiIHN0eWxlPTNEIm1hcmdpbjowIDAgMCAuOGV4O2JvcmRlci1sZWZ0OjFweCA9DQpzb2xpZCAjY2NjO3BhZGRpbmctbGVmdDoxZXgiPg0KSGkgUm9iaW4sPGJyPg0KPGJyPg0KQXJlIHlvdSBmcmVlIGZvciBhIGNhbGwgb24gVGh1cnNkYXksIE1hcmNoIDQgYXQgMjowMCBQTSBDZW50cmFsIFRpbWU_PGJyPg0KPGJyPg0KTWFsaWs8YnI-DQo8L2Jsb2NrcXVvdGU-DQo8L2Rpdj4NCg0KLS09PT09PT09PT09PT09PT04NzIxOTA0NDk5ODYyNjQ4NDY1PT0tLQ0K"}}

      --===============0==--

      '
    headers:
      content-type:
      - multipart/mixed; boundary="===============0=="
    method: POST
    uri: http://127.0.0.1/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-0
        + 1>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json; charset=UTF-8\r\n\r\n{\"id\":
        \"r-1a0014\", \"message\": {\"id\": \"1a0014\", \"threadId\": \"1a000f\"}}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 2>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"id\": \"r-1a0015\", \"message\":
        {\"id\": \"1a0015\", \"threadId\": \"1a0013\"}}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 3>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"id\": \"r-1a0016\", \"message\":
        {\"id\": \"1a0016\", \"threadId\": \"1a0009\"}}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 4>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"id\": \"r-1a0017\", \"message\":
        {\"id\": \"1a0017\", \"threadId\": \"1a0011\"}}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 5>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"id\": \"r-1a0018\", \"message\":
        {\"id\": \"1a0018\", \"threadId\": \"1a000d\"}}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
version: 1
