<?xml version="1.0"?>
<!-- A fan of four that brackets you, then three through its gaps. Hold still, then step. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="aim">-27</direction>
      <speed>1.4</speed>
      <bullet label="round"/>
    </fire>
    <repeat>
      <times>3</times>
      <action>
        <fire>
          <direction type="sequence">18</direction>
          <speed>1.4</speed>
          <bullet label="round"/>
        </fire>
      </action>
    </repeat>
    <wait>45</wait>
    <fire>
      <direction type="aim">-18</direction>
      <speed>1.4</speed>
      <bullet label="dart"/>
    </fire>
    <repeat>
      <times>2</times>
      <action>
        <fire>
          <direction type="sequence">18</direction>
          <speed>1.4</speed>
          <bullet label="dart"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
