<?xml version="1.0"?>
<!-- A mine's last word: one slow ring. Kill it from afar, where the ring has opened, or leave it be. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>10</times>
      <action>
        <fire>
          <direction type="sequence">36</direction>
          <speed>1.1</speed>
          <bullet label="star"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
